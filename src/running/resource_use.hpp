/// Keeps the slowest time and the largest memory of a program's runs, to set against the judge's limits.
#pragma once

#include <optional>
#include <string>

#include "model/problem.hpp"
#include "system/system.hpp"

namespace lilypad::app {

class ResourceUse {
 public:
  void add(const Problem& problem, const std::string& case_name, const ProcessResult& process);

  /// Returns a line for each of the two, or nothing if no run was added.
  std::string summary() const;

 private:
  struct Record {
    bool is_past_limit;
    double amount;
    std::string text;
  };

  std::optional<Record> slowest_;
  std::optional<Record> largest_;
};

/// Returns a time in whole milliseconds, such as "12 ms".
std::string milliseconds_text(Seconds time);

}  // namespace lilypad::app
