#include "commands/case_tester.hpp"

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "building/languages.hpp"
#include "commands/inputs.hpp"
#include "commands/options.hpp"
#include "diagnosing/answer_file_fault.hpp"
#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/findings.hpp"
#include "diagnosing/lone_file_report.hpp"
#include "diagnosing/report.hpp"
#include "diagnosing/test_summary.hpp"
#include "files/files.hpp"
#include "files/printing.hpp"
#include "judging/answer_file.hpp"
#include "judging/case_folder.hpp"
#include "judging/compare.hpp"
#include "judging/lone_file.hpp"
#include "judging/watched_file.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/resource_use.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/streams.hpp"
#include "system/units.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

/// Later failures get only their verdict and its reason.
constexpr std::size_t most_full_reports = 3;

/// Later files that stay in doubt get no reason.
constexpr std::size_t most_reasons_for_doubt = 3;

void print_verdict(const Judgement& judgement) {
  const std::string words = verdict_words(judgement.verdict);
  if (!is_terminal(stdout) || !environment_variable("NO_COLOR").empty()) return print(words);
  write_in_colour(stdout, words, judgement.passed() ? Colour::green : Colour::red);
}

/// Throws if the file is no input. Only its first block is kept, in `start`, so a long log is never loaded.
void read_without_loading(const Problem& problem, const std::string& file, std::string& start) {
  problem.read(copying_start_to(start, open_source(file)));
}

}  // namespace

ProblemByFolder problem_of_cases(const Options& options, const std::filesystem::path& folder) {
  return options.chosen_problem != nullptr ? ProblemByFolder{options.chosen_problem}
                                           : problem_by_folder(folder);
}

CaseTester::CaseTester(const Options& options, const std::vector<CaseFiles>& cases, TestSummary& summary)
    : options_(options),
      summary_(summary),
      budget_for_advice_(options.program.time_limit_for(default_problem())) {
  // The answers are read before the first run, so that a program cannot pass by overwriting one.
  for (const CaseFiles& files : cases) {
    if (!files.lone) answers_.try_emplace(*files.answer, *files.answer, max_output_mebibytes);
  }
  // A compile error comes before any case's line.
  if (has_command() && !cases.empty()) built_program();
}

const Program& CaseTester::built_program() {
  if (!program_) program_.emplace(options_.program).build(Workload::few_runs);
  return *program_;
}

void CaseTester::run_and_report(const CaseFiles& files) {
  const ProblemByFolder chosen = problem_of_cases(options_, files.folder);
  const Problem& problem = *chosen.problem;
  const std::string name = printable(files.name());
  // The report may run the program again, so the input is watched until that is over.
  std::optional<WatchedFile> input;
  const std::optional<CaseResult> result = run_unless_skipped(problem, files, input);
  if (!result) {
    print(name + ": skipped\n");
    ++summary_.skipped;
    return;
  }
  const Judgement& judgement = result->judgement;
  const bool program_was_judged = has_command() && judgement.verdict != Verdict::fail;
  print(name + ": ");
  print_verdict(judgement);
  print(" (" + milliseconds_text(result->run.process.time) + ')' +
        (program_was_judged && !files.answer ? ", against lilypad's own answer\n" : "\n"));
  if (program_was_judged) summary_.resource_use.add({name, &problem, result->run.process});
  if (!judgement.passed()) {
    report_failure(problem, *result);
    if (files.lone) print(wrap_sentence(why_taken_for_case(*files.lone), 2));
    look_for_another_problem(chosen, files, *result);
  }
  summary_.add(name, judgement);
}

/// A fault in the case's files is its verdict, FAIL. A program that cannot be started throws instead.
std::optional<CaseResult> CaseTester::run_unless_skipped(const Problem& problem, const CaseFiles& files,
                                                         std::optional<WatchedFile>& input) {
  Case test;
  try {
    if (!files.input)
      throw std::runtime_error("no input file for the answer file " + printable(files.name()) +
                               "; add its input, or remove it");
    if (files.lone && files.lone->reason != LoneFile::Reason::reads_as_input)
      read_without_loading(problem, *files.input, test.text);
    if (!files.answer && !has_command())
      throw std::runtime_error("no answer file; add one, or give a COMMAND after --");
    test.text = input.emplace(*files.input, max_input_file_mebibytes).text();
    if (files.answer) test.answer = read_answer(text_source(answers_.at(*files.answer).text()));
    test.input = read_input_with_note(problem, text_source(test.text, *files.input));
    const auto exact =
        has_command() || options_.skip_overflow ? exact_answer(problem, test.input) : std::nullopt;
    if (options_.skip_overflow && (!exact || has_count_past_63_bits(problem, test.input, *exact)))
      return std::nullopt;
    if (!has_command()) return run_own_solver_on(problem, *files.answer, std::move(test));
    if (files.answer) {
      if (const auto fault =
              fault_of_answer_file(problem, options_.problem_choice(), test, *files.answer, exact))
        throw std::runtime_error(*fault);
    } else if (exact) {
      test.answer = *exact;
    } else {
      throw std::runtime_error("no answer file, and the count is past lilypad's limit on digits");
    }
  } catch (const std::runtime_error& error) {
    return CaseResult{std::move(test), {}, {Verdict::fail, error.what()}};
  }
  return run_case(*program_, program_->settings_for(problem), problem, std::move(test));
}

CaseResult CaseTester::run_own_solver_on(const Problem& problem, const std::string& answer_file,
                                         Case test) const {
  CaseResult result = run_own_solver(options_.program.time_limit_for(problem), problem, std::move(test));
  // Any difference is the answer file's fault, so that gets the reason that it would get with a COMMAND.
  if (result.judgement.verdict == Verdict::fail || result.judgement.blames_output()) {
    result.judgement.reason =
        fault_of_answer_file(problem, options_.problem_choice(), result.test, answer_file, result.run.output)
            .value();
  }
  return result;
}

void CaseTester::report_failure(const Problem& problem, const CaseResult& failure) {
  const Judgement& judgement = failure.judgement;
  if (judgement.verdict == Verdict::fail) {
    print("  " + problem.name + ": " + judgement.reason + '\n');
    return;
  }
  if (++full_reports_ <= most_full_reports)
    print(input_text(failure.test.text) + findings_text(problem, failure, findings_on(problem, failure)));
  print(verdict_line(problem, judgement));
}

Findings CaseTester::findings_on(const Problem& problem, const CaseResult& failure) {
  // Looking into a later failure with the same verdict would only say the same.
  const bool is_first = summary_.failures.count(failure.judgement.verdict) == 0;
  // Any advice on -p comes from the case itself, in `look_for_another_problem`.
  if (program_ && is_first)
    return findings_by_running_again(*program_, runner_, problem, failure, ProblemChoice::named);
  if (program_) return findings_without_running(*program_, problem, failure);
  Findings findings;
  if (is_first) findings.solution = helpful_solution(problem, failure);
  return findings;
}

void CaseTester::look_for_another_problem(const ProblemByFolder& chosen, const CaseFiles& files,
                                          const CaseResult& failure) {
  if (options_.chosen_problem != nullptr || summary_.advice_on_problem.count(chosen.folder) != 0) return;
  const Case& test = failure.test;
  std::vector<std::string> fitting;
  if (!has_command() || failure.judgement.verdict == Verdict::fail) {
    fitting = problems_to_advise(*chosen.problem, test.text,
                                 files.answer ? std::optional<std::string_view>(test.answer) : std::nullopt);
  } else if (!files.answer && failure.judgement.blames_output()) {
    // The program has run, and its output may be another problem's right answer, such as Gold's.
    fitting = other_problems_that_fit(*chosen.problem, test.text, failure.run.output);
  }
  if (!fitting.empty()) summary_.advice_on_problem[chosen.folder] = advice_to_name_problem(fitting, chosen);
}

/// A folder may hold inputs of problems that COMMAND does not solve, so it must first pass one that has no
/// answer file.
std::vector<std::string> CaseTester::problems_to_advise(const Problem& tried, const std::string& input,
                                                        std::optional<std::string_view> answer) {
  std::vector<std::string> fitting = other_problems_that_fit(tried, input, answer);
  if (fitting.empty() || answer || !has_command()) return fitting;
  return problems_that_it_passes_as(built_program(), fitting, input, budget_for_advice_);
}

void CaseTester::note_doubtful_file(const ListedFile& file) {
  if (summary_.reasons_for_doubt.size() < most_reasons_for_doubt) {
    summary_.reasons_for_doubt.push_back(reason_for_doubt(file));
  } else {
    summary_.other_doubtful_files.push_back(printable(name_of(file.shown)));
  }
}

/// Returns a sentence that starts with the file's name.
std::string CaseTester::reason_for_doubt(const ListedFile& file) {
  const std::string name = name_of(file.shown);
  if (is_pipe_or_device(name)) return printable(name) + ": it is a pipe or a device, and not a file";
  const ProblemByFolder chosen = problem_of_cases(options_, file.absolute.parent_path());
  std::string start;
  std::string reason;
  try {
    read_without_loading(*chosen.problem, name, start);
    return printable(name) + ": it reads as an input below some text; to have it run, remove that text";
  } catch (const std::runtime_error& error) {
    reason = error.what();
  }
  if (options_.chosen_problem != nullptr) return reason;
  const std::vector<std::string> fitting = problems_to_advise(*chosen.problem, start, std::nullopt);
  return fitting.empty() ? reason : reason + "; " + advice_to_name_problem(fitting, chosen);
}

}  // namespace lilypad::app
