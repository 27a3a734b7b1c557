#include "commands/shapes.hpp"

#include <algorithm>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "commands/options.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

Shape find_shape(const Problem& problem, const std::string& name) {
  std::vector<std::string> names;
  for (const Shape& shape : problem.shapes()) {
    if (lower_case(name) == shape.name) return shape;
    names.emplace_back(shape.name);
  }
  throw UsageError("unknown shape " + quote(name) + "; those of " + problem.name + " are " +
                   joined(names, ", "));
}

std::vector<Shape> chosen_shapes(const Options& options) {
  const auto names_of = [&](std::vector<std::string> names) {
    for (std::string& name : names) name = find_shape(options.problem(), name).name;
    return names;
  };
  const std::vector<std::string> wanted = names_of(options.shapes);
  const std::vector<std::string> skipped = names_of(options.skipped_shapes);
  std::vector<Shape> chosen;
  for (const Shape& shape : options.problem().shapes()) {
    const auto is_in = [&](const std::vector<std::string>& names) {
      return std::find(names.begin(), names.end(), shape.name) != names.end();
    };
    if ((wanted.empty() || is_in(wanted)) && !is_in(skipped)) chosen.push_back(shape);
  }
  if (chosen.empty()) throw UsageError("--skip leaves no shape");
  return chosen;
}

std::uint64_t seed_of(const Options& options) {
  return options.seed ? *options.seed : std::random_device()();
}

}  // namespace lilypad::app
