/// Chooses the cases of a test suite.
#pragma once

#include <cstdint>
#include <vector>

#include "generating/plan.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

/// A suite is held in memory to be sorted, and every shape has its share of this many different cases.
constexpr int max_suite_size = 10000;

/// Returns this many different cases, or all that the shapes give, in order of length. Each shape has one
/// before any has a second. If there are more shapes than cases, the strongest shapes get them.
std::vector<PlannedCase> suite_of(const Problem& problem, std::vector<Shape> shapes, std::uint64_t seed,
                                  int size);

}  // namespace lilypad::app
