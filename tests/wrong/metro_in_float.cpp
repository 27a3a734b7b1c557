/// Wrong: adds up the length in a float.
#include <cmath>

#include "metro.hpp"

int main() { solve_metro(100 * std::sqrt(2.0F), 100); }
