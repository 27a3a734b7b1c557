/// Makes a failing case smaller, while it stays legal and fails in the same way.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "generating/plan.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "running/case_result.hpp"

namespace lilypad::app {

using CaseRunner = std::function<CaseResult(Case test, std::string answer)>;

/// Returns the smallest failure found. Shrinking often gets stuck, so it also starts again from other failing
/// cases of the same shape, which come from the seed. It runs no text that is in `tried`.
CaseResult shrink(const Problem& problem, const CaseResult& failure, const Shape& shape, std::uint64_t seed,
                  SeenTexts tried, CaseRunner runner);

}  // namespace lilypad::app
