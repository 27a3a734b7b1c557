/// Inputs that are just a board's size.
#pragma once

#include <vector>

#include "model/shape.hpp"

namespace lilypad::app {

std::vector<Shape> board_shapes(int max_side);

}  // namespace lilypad::app
