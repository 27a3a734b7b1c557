/// Interprets the options with which `gen` and `stress` choose their inputs.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "commands/options.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"

namespace lilypad::app {

/// Throws UsageError, with the valid names, if the problem has no such shape.
Shape find_shape(const Problem& problem, const std::string& name);

/// Returns the shapes of --shape, or else all, less those of --skip. Throws UsageError if that leaves none.
std::vector<Shape> chosen_shapes(const Options& options);

/// Returns the value of --seed, or else a new random seed.
std::uint64_t seed_of(const Options& options);

}  // namespace lilypad::app
