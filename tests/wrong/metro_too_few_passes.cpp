/// Wrong: a long chain that is given backwards needs a pass for each block.
#include <cmath>

#include "metro.hpp"

int main() { solve_metro(100 * std::sqrt(2.0), 95); }
