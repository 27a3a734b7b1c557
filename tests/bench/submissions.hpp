/// How near the submissions come to their judges' limits.
#pragma once

namespace lilypad::test {

void print_submission_costs();

}  // namespace lilypad::test
