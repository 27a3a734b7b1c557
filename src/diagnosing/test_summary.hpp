/// The last lines of `test`, which are enough to read a CI log from its end.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/resource_use.hpp"

namespace lilypad::app {

struct TestSummary {
  ResourceUse resource_use;
  std::map<Verdict, std::vector<std::string>> failures = {};
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t failed_by_overflow = 0;
  std::size_t skipped = 0;
  /// A case failed as the default problem, but it fits this one, which a folder above its PATH names.
  const Problem* problem_to_choose = nullptr;

  void add(const std::string& case_name, const Judgement& judgement);
};

/// Returns the time and memory, any advice, the failed cases by verdict, and "N passed, N failed".
std::string describe(const TestSummary& summary);

}  // namespace lilypad::app
