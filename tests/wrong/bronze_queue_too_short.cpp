/// Wrong: its queue has room for all cells but one.
#include "bronze.hpp"

int main() { solve_bronze<int>(899); }
