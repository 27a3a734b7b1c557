/// Runs the cases of `test` one by one, and prints a line and any report for each.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "commands/options.hpp"
#include "diagnosing/findings.hpp"
#include "diagnosing/test_summary.hpp"
#include "judging/case_folder.hpp"
#include "judging/lone_file.hpp"
#include "judging/watched_file.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/rerun_budget.hpp"
#include "sanitizing/sanitizer_runner.hpp"

namespace lilypad::app {

/// Returns the problem that -p names, or else the one that the folder does, or else the default.
ProblemByFolder problem_of_cases(const Options& options, const std::filesystem::path& folder);

class CaseTester {
 public:
  /// Reads the answer files of the pairs. Each result goes into the summary.
  CaseTester(const Options& options, const std::vector<CaseFiles>& cases, TestSummary& summary);

  void run_and_report(const CaseFiles& files);
  void note_doubtful_file(const ListedFile& file);

 private:
  bool has_command() const { return !options_.program.command.empty(); }
  const Program& built_program();

  std::optional<CaseResult> run_unless_skipped(const Problem& problem, const CaseFiles& files,
                                               std::optional<WatchedFile>& input);
  CaseResult run_own_solver_on(const Problem& problem, const std::string& answer_file, Case test) const;
  void report_failure(const Problem& problem, const CaseResult& failure);
  Findings findings_on(const Problem& problem, const CaseResult& failure);
  void look_for_another_problem(const ProblemByFolder& chosen, const CaseFiles& files,
                                const CaseResult& failure);
  std::vector<std::string> problems_to_advise(const Problem& tried, const std::string& input,
                                              std::optional<std::string_view> answer);
  std::string reason_for_doubt(const ListedFile& file);

  const Options& options_;
  TestSummary& summary_;
  std::map<std::string, WatchedFile> answers_;
  std::optional<Program> program_;
  std::optional<SanitizerRunner> runner_;
  RerunBudget budget_for_advice_;  // All the runs that try another problem share this.
  std::size_t full_reports_ = 0;
};

}  // namespace lilypad::app
