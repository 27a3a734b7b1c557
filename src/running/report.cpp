#include "running/report.hpp"

#include <string>
#include <string_view>

#include "files/terminal.hpp"
#include "lilypad/support/natural.hpp"
#include "model/answer.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/checked_run.hpp"
#include "running/excerpts.hpp"
#include "running/hints.hpp"
#include "running/process.hpp"
#include "running/program.hpp"
#include "system/system.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

/// Returns a solution without its empty lines, or nothing if it would not help or would not fit a screen.
std::string helpful_explanation(const Problem& problem, const CaseResult& failure) try {
  const Mismatch mismatch = failure.judgement.mismatch;
  std::string explanation;
  if (mismatch == Mismatch::value) explanation = problem.explain(failure.test.input);
  if (mismatch == Mismatch::number_of_ways && problem.list_ways)
    explanation = problem.list_ways(failure.test.input);
  const Lines lines = lines_of(explanation);
  if (lines.empty() || lines.size() > screen_height || explanation == problem.answer(failure.test.input))
    return "";
  std::string text;
  for (const std::string_view line : lines) {
    if (line.size() + 2 > screen_width) return "";
    if (!line.empty()) text += "  " + std::string(line) + '\n';
  }
  return text;
} catch (const CountTooLarge&) {
  return "";
}

/// Returns an empty string if the second run failed as the first did.
std::string flakiness_note(const Judgement& first, const Judgement& second) {
  const bool passed_a_limit =
      first.verdict == Verdict::time_limit_exceeded || first.verdict == Verdict::memory_limit_exceeded;
  if (second.verdict == first.verdict && (passed_a_limit || second.reason == first.reason)) return "";
  return wrap_sentence(
      "The failure does not repeat: a second run " +
          (second.passed() ? "passed" : "gave " + verdict_words(second.verdict) + ": " + second.reason) +
          (passed_a_limit ? "; it may be just near the limit."
                          : "; look for chance, or for a variable that is read before it is set."),
      2);
}

/// Runs the case again in other ways, to find its cause.
std::string investigation(const Problem& problem, const Program& program, const CaseResult& failure) {
  // A program that never got its input fails in ways that mean nothing.
  if (const std::string hint = named_files_hint(program, problem, failure); !hint.empty())
    return wrap_sentence(hint, 2);
  const CaseResult second =
      run_case(program, program.settings_for(problem), problem, failure.test, failure.answer);
  return flakiness_note(failure.judgement, second.judgement) +
         checked_build_findings(program, problem, failure);
}

}  // namespace

std::string verdict_line(const Problem& problem, const Judgement& judgement) {
  const std::string words = verdict_words(judgement.verdict);
  const std::string name = problem.name + ": ";
  return wrap_sentence(name + words + ": " + judgement.reason, 2)
      .replace(2 + name.size(), words.size(), coloured(words, false));
}

std::string failure_details(const Problem& problem, const Program* program, const CaseResult& failure,
                            ReportOptions options) {
  const Run& run = failure.run;
  std::string text = options.investigate ? helpful_explanation(problem, failure) : "";
  if (run.succeeded() || !run.output.empty()) text += side_by_side(failure.answer, run.output);
  text += errors_excerpt(run.errors);
  if (program == nullptr) return text;
  const std::string cause = options.investigate ? investigation(problem, *program, failure) : "";
  Arguments hints = hints_from_result(program->options(), problem, failure);
  if (options.is_first_case && cause.empty()) hints.push_back(silent_program_hint(*program, failure));
  if (options.problem_is_guessed && failure.judgement.verdict == Verdict::wrong_format)
    hints.push_back(other_problem_hint(problem, failure.test.text, run.output));
  text += cause;
  for (const std::string& hint : hints) text += wrap_sentence(hint, 2);
  return text;
}

}  // namespace lilypad::app
