/// Runs the cases of `test` one by one, and prints a line and any report for each.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "commands/options.hpp"
#include "diagnosing/findings.hpp"
#include "diagnosing/test_summary.hpp"
#include "judging/case_folder.hpp"
#include "judging/watched_file.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "sanitizing/sanitizer_runner.hpp"

namespace lilypad::app {

class CaseTester {
 public:
  /// Reads the answer files, and builds any program. Each result goes into the summary.
  CaseTester(const Options& options, const std::vector<CaseFiles>& cases, TestSummary& summary);

  void run_and_report(const CaseFiles& files);

 private:
  std::optional<CaseResult> run_unless_skipped(const Problem& problem, const CaseFiles& files,
                                               const WatchedFile& input);
  void report_failure(const Problem& problem, const CaseResult& failure);
  Findings findings_on(const Problem& problem, const CaseResult& failure);
  void look_for_another_problem(const ProblemByFolder& chosen, const CaseFiles& files,
                                const CaseResult& failure);

  const Options& options_;
  TestSummary& summary_;
  std::map<std::string, WatchedFile> answers_;
  std::optional<Program> program_;
  std::optional<SanitizerRunner> runner_;
  std::size_t full_reports_ = 0;
};

}  // namespace lilypad::app
