/// Wrong: takes 141.421 m for a diagonal.
#include "metro.hpp"

int main() { solve_metro(141.421, 100); }
