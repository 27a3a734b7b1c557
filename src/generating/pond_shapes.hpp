/// The shapes of the three pond problems.
#pragma once

#include <string>
#include <vector>

#include "generating/pond_grid.hpp"
#include "lilypad/pond/pond.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

/// Returns the shapes that Silver and Gold share, and then `own`. Within the judge's sizes, each shape tries
/// again until `count_fits` accepts its pond.
std::vector<Shape> knight_pond_shapes(const std::vector<Shape>& own, bool (*count_fits)(const Pond&));

/// Returns a chain of water cells, each joined to the next by two separate lilypads.
PondGrid diamond_chain(Random& random);

/// Every Bronze shape has a route, since the statement promises one.
std::vector<Shape> bronze_pond_shapes();

// These are in pond_mazes.cpp.
std::string maze_pond(Random& random);
std::string looped_maze(Random& random);
std::string cut_maze(Random& random);
std::string bronze_maze(Random& random);

// These are in pond_extremes.cpp.
std::string smallest_pond(Random& random);
std::string longest_route(Random& random);
std::string shortcut_pond(Random& random);
std::string longest_bronze(Random& random);
std::string full_pond(Random& random);
std::string full_bronze(Random& random);
std::string most_pairs(Random& random);
std::string longest_queue(Random& random);

// These are in pond_traps.cpp.
std::string late_arrival(Random& random);
std::string twins_pond(Random& random);

// These are in large_counts.cpp.
std::string silver_past_32_bits(Random& random);
std::string silver_of_63_bits(Random& random);
std::string silver_past_64_bits(Random& random);
std::string gold_past_32_bits(Random& random);
std::string gold_of_63_bits(Random& random);

}  // namespace lilypad::app
