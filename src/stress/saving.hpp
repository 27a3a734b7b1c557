/// Keeps a failing case on disk, as STEM.in and STEM.out.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "running/case_result.hpp"

namespace lilypad::app {

class CaseSaver {
 public:
  /// With no stem, the first save takes the first unused failure-N.
  explicit CaseSaver(std::optional<std::string> stem) : stem_(std::move(stem)) {}

  /// Replaces the case that was saved before. If it cannot, it says why in `outcome` and does not throw.
  void save(const CaseResult& failure);

  /// Returns the name of the input file, or nothing if the last case was not saved.
  const std::optional<std::string>& saved_input() const { return saved_input_; }

  /// Returns a line that says what became of the last case.
  const std::string& outcome() const { return outcome_; }

 private:
  std::optional<std::string> stem_;
  std::optional<std::string> saved_input_;
  std::string outcome_ = "No case had failed, so nothing was saved.\n";
};

}  // namespace lilypad::app
