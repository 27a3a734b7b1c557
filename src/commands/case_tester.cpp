#include "commands/case_tester.hpp"

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "commands/inputs.hpp"
#include "commands/options.hpp"
#include "diagnosing/answer_file_fault.hpp"
#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/lone_file_report.hpp"
#include "diagnosing/tested_case.hpp"
#include "files/files.hpp"
#include "judging/answer_file.hpp"
#include "judging/case_folder.hpp"
#include "judging/compare.hpp"
#include "judging/lone_file.hpp"
#include "judging/watched_file.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/lazy_program.hpp"
#include "running/program.hpp"
#include "system/units.hpp"

namespace lilypad::app {

CaseTester::CaseTester(const Options& options, const std::vector<CaseFiles>& cases, LazyProgram& program)
    : options_(options), program_(program) {
  // The answers are read before the first run, so that a program cannot pass by overwriting one.
  for (const CaseFiles& files : cases) {
    if (!files.lone) answers_.try_emplace(*files.answer, *files.answer, max_output_mebibytes);
  }
  // A compile error comes before any case's line.
  if (program_.is_given() && !cases.empty()) program_.built();
}

TestedCase CaseTester::run(const CaseFiles& files) {
  TestedCase tested{files, problem_of_cases(options_.chosen_problem, files.folder)};
  const Problem& problem = *tested.chosen.problem;
  Case test;
  try {
    load(tested, test);
    const auto exact =
        program_.is_given() || options_.skip_overflow ? exact_answer(problem, test.input) : std::nullopt;
    if (options_.skip_overflow && (!exact || has_count_past_63_bits(problem, test.input, *exact)))
      return tested;
    if (!program_.is_given()) {
      tested.result = test_answer_file(tested, std::move(test));
      return tested;
    }
    check_or_supply_answer(tested, test, exact);
  } catch (const std::runtime_error& error) {
    tested.result = {std::move(test), {}, {Verdict::fail, error.what()}};
    return tested;
  }
  const Program& program = program_.built();
  tested.result = run_case(program, program.settings_for(problem), problem, std::move(test));
  tested.ran_program = true;
  return tested;
}

/// What was read before a fault stays in `test`, since it may show that the case is another problem's.
void CaseTester::load(TestedCase& tested, Case& test) const {
  const CaseFiles& files = tested.files;
  const Problem& problem = *tested.chosen.problem;
  if (!files.input) throw std::runtime_error(missing_input_reason(files));
  if (files.lone && files.lone->reason != LoneFile::Reason::reads_as_input)
    read_without_loading(problem, *files.input, test.text);
  if (!files.answer && !program_.is_given())
    throw std::runtime_error("no answer file; add one, or give a COMMAND after --");
  tested.input = std::make_unique<WatchedFile>(*files.input, max_input_file_mebibytes);
  test.text = tested.input->text();
  if (files.answer) test.answer = read_answer(text_source(answers_.at(*files.answer).text()));
  test.input = read_input_with_note(problem, text_source(test.text, *files.input));
}

void CaseTester::check_or_supply_answer(const TestedCase& tested, Case& test,
                                        const std::optional<std::string>& exact) const {
  if (const std::optional<std::string>& file = tested.files.answer) {
    if (const auto fault =
            fault_of_answer_file(*tested.chosen.problem, options_.problem_choice(), test, *file, exact))
      throw std::runtime_error(*fault);
  } else if (exact) {
    test.answer = *exact;
  } else {
    throw std::runtime_error("no answer file, and the count is past lilypad's limit on digits");
  }
}

/// lilypad's own solver is judged as a program would be, but any difference is the answer file's fault.
CaseResult CaseTester::test_answer_file(const TestedCase& tested, Case test) const {
  const Problem& problem = *tested.chosen.problem;
  CaseResult result = run_own_solver(options_.program.time_limit_for(problem), problem, std::move(test));
  if (!result.judgement.passed() && result.run.succeeded()) {
    result.judgement.reason = fault_of_answer_file(problem, options_.problem_choice(), result.test,
                                                   *tested.files.answer, result.run.output)
                                  .value();
  }
  return result;
}

}  // namespace lilypad::app
