/// Wrong: distances wrap round at 256.
#include "bronze.hpp"

int main() { solve_bronze<unsigned char>(900); }
