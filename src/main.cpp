#include "cli/run.hpp"

int main(int count, char** words) { return lilypad::app::run(count, words); }
