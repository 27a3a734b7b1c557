/// Makes a failing case smaller, while it stays legal, fails in the same way, and gains no peculiarity.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "model/problem.hpp"
#include "model/shape.hpp"
#include "running/case_result.hpp"

namespace lilypad::app {

/// Runs a case, and returns the result only if it fails in the wanted way.
using SameFailure = std::function<std::optional<CaseResult>(Case test)>;

/// Returns the smallest failure found. Shrinking often gets stuck, so it also starts again from other failing
/// cases of the same shape, which come from the seed.
CaseResult shrink(const Problem& problem, const CaseResult& failure, const Shape& shape, std::uint64_t seed,
                  SameFailure same_failure);

}  // namespace lilypad::app
