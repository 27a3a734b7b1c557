#include "running/report.hpp"

#include "io/screen.hpp"
#include "io/terminal.hpp"
#include "judging/compare.hpp"
#include "problems/table.hpp"
#include "running/excerpts.hpp"

namespace lilypad::app {
namespace {

/// Without its empty lines. Empty if it would not help, or not fit on a screen.
std::string helpful_explanation(const Problem& problem, const Failure& failure) {
  constexpr std::size_t most_lines = 24;
  const Fault fault = failure.trial.judgement.fault;
  std::string explanation;
  if (fault == Fault::value) explanation = problem.explain(failure.test.input);
  if (fault == Fault::ways && problem.list_ways) explanation = problem.list_ways(failure.test.input);
  const Lines lines = lines_of(explanation);
  if (lines.size() > most_lines || explanation == problem.answer(failure.test.input)) return "";
  std::string text;
  for (const std::string_view line : lines) {
    if (line.size() + 2 > screen_width) return "";
    if (!line.empty()) text += "  " + std::string(line) + '\n';
  }
  return text;
}

/// Empty if the second run failed as the first did.
std::string doubt(const Judgement& first, const Judgement& second) {
  const bool slow = first.verdict == Verdict::timed_out;
  if (second.verdict == first.verdict && (slow || second.reason == first.reason)) return "";
  return folded(
      "The failure does not repeat: a second run " +
          (second.passed() ? "passed" : "gave " + verdict_words(second.verdict) + ' ' + second.reason) +
          (slow ? "; it may be just near the limit."
                : "; look for chance, or for a variable that is read before it is set."),
      2);
}

std::vector<std::string> hints(const Problem& problem, const Program& program, const Failure& failure,
                               Circumstances circumstances) {
  const auto& [judgement, answer, run] = failure.trial;
  std::vector<std::string> all;
  if (circumstances.is_first_case && run.output.empty() && !program.contestant().files) {
    all.emplace_back("It printed nothing. If it reads NAME.in and writes NAME.out, add --files NAME.");
  }
  if (judgement.verdict == Verdict::crashed && run.process.kind == ProcessResult::Kind::exited &&
      compare(problem, failure.test.input, run.output, answer).passed()) {
    all.emplace_back("The output is right, but a judge also wants exit status 0: return 0 from main.");
  }
  if (judgement.verdict == Verdict::timed_out && run.process.cpu_time < run.process.time / 2) {
    all.emplace_back("It used little CPU time: it may be waiting, or the machine may be busy.");
  }
  if (judgement.fault == Fault::ways && problem.list_cells) {
    all.emplace_back("To see what your arrays should hold, give the case to lilypad explain --cells.");
  }
  if (judgement.fault == Fault::past_63_bits) {
    all.emplace_back(
        "It fails only by a count past 64 bits (signed); judges are known to accept 64-bit counts.");
  }
  if (circumstances.problem_is_guessed && judgement.verdict == Verdict::wrong_format) {
    const std::string option = option_that_fits(problem, failure.test.text, run.output);
    if (!option.empty())
      all.push_back("This was judged as " + problem.name + ", but the output is right for " + option + '.');
  }
  try {
    read_strictly(problem, text_source(failure.test.text, "input"));
  } catch (const InputError& error) {
    all.push_back("This case is not legal for the judge, so a right program may fail it; " +
                  std::string(error.what()));
  }
  return all;
}

}  // namespace

std::string failure_report(const Problem& problem, Program* program, const Failure& failure,
                           Circumstances circumstances) {
  const auto& [judgement, answer, run] = failure.trial;
  std::string text = circumstances.examine ? helpful_explanation(problem, failure) : "";
  if (run.succeeded() || !run.output.empty()) text += side_by_side(answer, run.output);
  text += errors_excerpt(run.errors);
  std::string reason = judgement.reason;
  if (program != nullptr && circumstances.examine) {
    const Judgement second =
        put_to(*program, problem, failure.test, answer, program->contestant().time_limit).judgement;
    // Shrinking gave it longer, so the second run is the one that tells of the real limit.
    if (second.verdict == Verdict::timed_out && judgement.verdict == Verdict::timed_out)
      reason = second.reason;
    text += doubt(judgement, second) + program->sanitizer_findings(failure.test.text);
  }
  if (program != nullptr) {
    for (const std::string& hint : hints(problem, *program, failure, circumstances)) text += folded(hint, 2);
  }
  const std::string words = verdict_words(judgement.verdict);
  const std::string name = problem.name + ": ";
  return text + folded(name + words + ' ' + reason, 2)
                    .replace(2 + name.size(), words.size(), coloured(words, false));
}

std::string option_that_fits(const Problem& problem, const std::string& text, const std::string& answer) {
  for (const Problem& other : all_problems()) {
    if (other.name == problem.name) continue;
    try {
      const Input input = read_input(other, text_source(text)).input;
      if (compare(other, input, answer, other.answer(input)).passed()) return "-p " + other.name;
    } catch (const std::runtime_error&) {
      continue;  // It is no input of that problem.
    }
  }
  return "";
}

}  // namespace lilypad::app
