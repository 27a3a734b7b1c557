/// Keeps a failing case on disk, as STEM.in and STEM.out.
#pragma once

#include <optional>
#include <string>

#include "running/report.hpp"

namespace lilypad::app {

class CaseSaver {
 public:
  /// With no stem, the first save claims the first unused failure-N.
  explicit CaseSaver(std::optional<std::string> stem) : stem_(std::move(stem)) {}

  /// Replaces the case that was saved before. A failure to write is not thrown, but is the outcome.
  void save(const Failure& failure);

  /// A line that says what became of the last case.
  const std::string& outcome() const { return outcome_; }

 private:
  std::optional<std::string> stem_;
  std::string outcome_ = "No case had failed, so nothing was saved.\n";
};

}  // namespace lilypad::app
