/// The shapes of the three pond problems.
#pragma once

#include <vector>

#include "generating/sketch.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

/// Those that Silver and Gold share, and then `own`. Within the judge's sizes, each rolls again until
/// `count_fits` its pond.
std::vector<Shape> knight_pond_shapes(const std::vector<Shape>& own, bool (*count_fits)(const Pond&));

/// A chain of water cells, each joined to the next by two separate lilypads.
Sketch diamond_chain(Dice& dice);

/// Each has a route, since the statement promises one.
std::vector<Shape> bronze_pond_shapes();

// pond_mazes.cpp
std::string maze_pond(Dice& dice);
std::string looped_maze(Dice& dice);
std::string cut_maze(Dice& dice);
std::string bronze_maze(Dice& dice);

// pond_extremes.cpp
std::string smallest_pond(Dice& dice);
std::string longest_route(Dice& dice);
std::string longest_detour(Dice& dice);
std::string longest_bronze(Dice& dice);
std::string full_pond(Dice& dice);
std::string full_bronze(Dice& dice);
std::string most_pairs(Dice& dice);
std::string longest_queue(Dice& dice);

// pond_traps.cpp
std::string late_arrival(Dice& dice);
std::string twin_joins(Dice& dice);

// large_counts.cpp
std::string silver_past_32_bits(Dice& dice);
std::string silver_of_63_bits(Dice& dice);
std::string silver_past_64_bits(Dice& dice);
std::string gold_past_32_bits(Dice& dice);
std::string gold_of_63_bits(Dice& dice);

}  // namespace lilypad::app
