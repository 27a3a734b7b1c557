#pragma once

#include <vector>

#include "model/shape.hpp"

namespace lilypad::app {

/// For Silver and Gold.
std::vector<Shape> knight_pond_shapes();

/// A chain of water cells, each joined to the next by two separate lilypads.
std::string diamonds(Dice& dice);

/// Each has a route, since the statement promises one.
std::vector<Shape> bronze_pond_shapes();

// Variations on a stored pond whose counts grow very fast.
std::string silver_past_32_bits(Dice& dice);
std::string silver_past_64_bits(Dice& dice);
std::string gold_past_32_bits(Dice& dice);

}  // namespace lilypad::app
