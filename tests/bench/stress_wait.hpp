/// Measures the wait from a source file to the report of `stress`.
#pragma once

namespace lilypad::test {

/// If the environment variable LILYPAD_BASELINE names another lilypad executable, the table compares with it.
void print_stress_waits();

}  // namespace lilypad::test
