/// Runs the cases of `test` one by one, and gives each its verdict.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "commands/options.hpp"
#include "diagnosing/tested_case.hpp"
#include "judging/case_folder.hpp"
#include "judging/watched_file.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/lazy_program.hpp"

namespace lilypad::app {

class CaseTester {
 public:
  /// Reads the answer files of the pairs, and watches them for as long as this object lives.
  CaseTester(const Options& options, const std::vector<CaseFiles>& cases, LazyProgram& program);

  /// A fault in the case's files is its verdict, FAIL. A program that cannot be started throws instead.
  TestedCase run(const CaseFiles& files);

 private:
  // Each of these throws if the case's files are at fault.
  void load(TestedCase& tested, Case& test) const;
  void check_or_supply_answer(const TestedCase& tested, Case& test,
                              const std::optional<std::string>& exact) const;
  CaseResult test_answer_file(const TestedCase& tested, Case test) const;

  const Options& options_;
  LazyProgram& program_;
  std::map<std::string, WatchedFile> answers_;
};

}  // namespace lilypad::app
