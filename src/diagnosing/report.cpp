#include "diagnosing/report.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/excerpts.hpp"
#include "diagnosing/findings.hpp"
#include "files/files.hpp"
#include "judging/answer_file.hpp"
#include "judging/compare.hpp"
#include "model/answer.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program_options.hpp"
#include "sanitizing/sanitizer_log.hpp"
#include "sanitizing/sanitizer_outcome.hpp"
#include "system/process.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"
#include "text/source_file.hpp"

namespace lilypad::app {
namespace {

bool has_room_for(const std::string& solution) {
  return lines_of(solution).size() <= 2 * most_lines_shown && fits_report_width(solution);
}

/// Returns a solution without its empty lines, or nothing if it is too wide or too long.
std::string solution_text(const std::string& solution) {
  if (!has_room_for(solution)) return "";
  std::string text;
  for (const std::string_view line : lines_of(solution)) {
    if (!line.empty()) text += "  " + std::string(line) + '\n';
  }
  return text;
}

/// Returns text such as "mine.cpp:12: return a[n];", or nothing if the source has no such line.
std::string source_line(std::size_t line, const SourceFile& source) {
  const std::vector<std::string_view> lines = split(source.text, '\n');
  if (line < 1 || line > lines.size()) return "";
  // The fault may be anywhere in the line, so only a line that would fill the screen is cut.
  return wrap_sentence(printable(source.name) + ':' + std::to_string(line) + ": " +
                           abridged(trimmed(lines[line - 1]), 20 * screen_width),
                       4);
}

std::string second_run_sentence(const Judgement& first, const Judgement& second) {
  const bool passed_a_limit =
      first.verdict == Verdict::time_limit_exceeded || first.verdict == Verdict::memory_limit_exceeded;
  return "The failure does not repeat: a second run " +
         (second.passed() ? "passed" : "gave " + verdict_words(second.verdict) + ": " + second.reason) +
         (passed_a_limit ? "; it may be just near the limit."
                         : "; look for chance, or for a variable that is read before it is set.");
}

std::string indented(const std::string& text) { return wrap_sentence(text, 2); }

std::string diagnostics_text(const std::string& heading, const std::vector<Diagnostic>& diagnostics,
                             const SourceFile& source) {
  std::string text;
  for (const Diagnostic& found : diagnostics)
    text += indented(heading + meaning_of(found)) + source_line(found.line, source);
  return text;
}

std::string advice_on_files(const std::optional<FileNames>& used, bool was_given_files) {
  if (!used) return "It reads standard input and writes standard output; leave out --files.";
  return "It reads " + used->input + " and writes " + used->output +
         (was_given_files ? "; change to" : "; add") + " --files " + used->as_option();
}

std::string certain_causes(const Findings& findings) {
  std::string text;
  if (findings.script_line_ends_in_cr)
    text +=
        indented("The script's #! line ends in CR, which may break it; save the script with LF line ends.");
  if (findings.ignored_input) text += indented("It did not read standard input, which holds the case.");
  if (findings.input_and_output)
    text += indented(advice_on_files(findings.input_and_output->files, findings.was_given_files));
  if (findings.why_illegal)
    text += indented("This case is not legal for the judge, so a right program may fail it; " +
                     *findings.why_illegal);
  if (findings.prints_with_i64d)
    text += indented(
        "A number is padded to 64 columns, which is how %I64d prints except on Windows; use %lld, in scanf "
        "too.");
  return text + diagnostics_text("The compiler warns: ", findings.format_warnings, findings.source) +
         diagnostics_text("Checked build: ", findings.causes, findings.source);
}

std::string guesses(const Problem& problem, const Judgement& failure, const Findings& findings) {
  std::string text = diagnostics_text("The compiler warns: ", findings.unset_warnings, findings.source);
  if (findings.may_solve_another_problem) text += indented("The problem " + advice_to_name_problem({}) + '.');
  if (findings.different_second_run)
    text += indented(second_run_sentence(failure, findings.different_second_run->judgement));
  if (failure.mismatch == Mismatch::number_of_ways && problem.list_cells)
    text += indented("To see what your arrays should hold, give the case to lilypad explain --cells.");
  return text;
}

}  // namespace

std::string verdict_line(const Problem& problem, const Judgement& judgement) {
  return indented(problem.name + ": " + verdict_words(judgement.verdict) + ": " + judgement.reason);
}

std::string report_heading(const std::string& case_name, const Judgement& judgement) {
  return "Report on " + printable(case_name) + ":\n" +
         indented(verdict_words(judgement.verdict) + ": " + judgement.reason) +
         indented("This is the smallest input with that verdict.");
}

std::string input_text(const std::string& input) {
  constexpr std::size_t most_bytes_per_character = 4;
  if (input.size() > most_bytes_per_character * screen_width * most_lines_shown) return "";
  const std::string decoded = read_answer(text_source(input));
  const Lines lines = lines_of(decoded);
  std::string text = "  input:\n";
  for (const std::string_view line : lines) {
    const std::string shown = "    " + printable(line);
    if (shown.size() > screen_width) return "";
    text += shown + '\n';
  }
  return lines.size() <= most_lines_shown ? text : "";
}

std::string findings_text(const Problem& problem, const CaseResult& failure, const Findings& findings) {
  const Run& run = failure.run;
  std::string text = solution_text(findings.solution);
  if (!failure.judgement.fault) text += side_by_side(failure.test.answer, run.output);
  return text + errors_excerpt(run.errors) + certain_causes(findings) +
         guesses(problem, failure.judgement, findings);
}

std::string advice_on_large_pond(const Problem& problem, const CaseResult& failure,
                                 const Findings& findings) {
  if (!problem.grid_fits_report ||
      (problem.grid_fits_report(failure.test.input) && has_room_for(findings.solution)))
    return "";
  const std::string option = problem.name == default_problem().name ? "" : " -p " + problem.name;
  return indented("Even this pond is too large to draw; 'lilypad stress" + option +
                  " -- COMMAND' looks for a small one that fails.");
}

std::string answer_file_text(const CaseResult& failure, const std::string& solution) {
  return solution_text(solution) + side_by_side(failure.run.output, failure.test.answer, answer_file_labels);
}

std::string overflow_sentence(Mismatch mismatch) {
  return std::string(
             mismatch == Mismatch::cut_to_64_bits
                 ? "It fails only by a count past 64 bits (signed); judges are known to accept 64-bit counts"
                 : "This case is legal, but its count is past 64 bits (signed)") +
         "; to leave such cases out, use --skip overflow.";
}

}  // namespace lilypad::app
