/// The last lines of `test`, which are enough to read a CI log from its end.
#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "model/judgement.hpp"
#include "running/resource_use.hpp"
#include "system/system.hpp"

namespace lilypad::app {

class TestSummary {
 public:
  void add(const std::string& case_name, const Judgement& judgement);
  void add_skipped() { ++skipped_; }

  std::size_t cases_run() const { return passed_ + failed_; }
  bool has_failure(Verdict verdict) const { return failures_.count(verdict) != 0; }
  bool is_success() const { return passed_ > 0 && failed_ == 0; }

  /// Returns the time and memory, any hint, the failed cases by verdict, and "N passed, N failed".
  std::string text() const;

  ResourceUse resource_use;

 private:
  std::map<Verdict, Arguments> failures_;
  std::size_t passed_ = 0;
  std::size_t failed_ = 0;
  std::size_t failed_by_overflow_ = 0;
  std::size_t skipped_ = 0;
};

}  // namespace lilypad::app
