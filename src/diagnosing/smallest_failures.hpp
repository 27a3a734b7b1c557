/// Keeps the failure with the smallest input for each verdict, and reports on those once all cases have run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "diagnosing/tested_case.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/lazy_program.hpp"
#include "sanitizing/sanitizer_runner.hpp"

namespace lilypad::app {

class SmallestFailures {
 public:
  explicit SmallestFailures(LazyProgram& program) : program_(program) {}

  /// Of equal inputs, the first is kept. A FAIL is not kept, since its reason is all that is known of it.
  void add(TestedCase tested);

  /// Call this once. A report may run the program again.
  void print_reports();

 private:
  struct InputSize {
    const Problem* problem;
    std::size_t bytes;
    std::optional<std::int64_t> magnitude;

    /// Only inputs of one problem can be compared by their magnitudes.
    bool is_less_than(const InputSize& other) const {
      return problem == other.problem && magnitude ? magnitude < other.magnitude : bytes < other.bytes;
    }
  };

  struct Failure {
    std::string input_file;
    bool input_has_changed;  // If so, the user has had a note on that.
    InputSize size;
    CaseResult result;  // If there is a COMMAND, its texts wait in the scratch folder.
  };

  std::string findings_on_program(const Problem& problem, const CaseResult& failure);

  LazyProgram& program_;
  std::optional<SanitizerRunner> runner_;
  std::map<Verdict, Failure> failures_;
};

}  // namespace lilypad::app
