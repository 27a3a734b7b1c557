#include "running/hints.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "files/files.hpp"
#include "judging/case_names.hpp"
#include "judging/compare.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "system/system.hpp"
#include "text/ascii.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

/// Returns the string literals that could be names of files, from the sources or executables in a command.
std::set<std::string> file_literals_in(const Arguments& command) {
  constexpr std::size_t most_bytes = 8 * mebibyte;
  std::set<std::string> literals;
  for (const std::string& file : command) {
    const std::string text = is_regular_file(file) ? read_file(file, most_bytes) : "";
    for (std::size_t first = 0, end = 0;
         (first = text.find_first_of(file_name_characters, end)) != std::string::npos;) {
      end = std::min(text.find_first_not_of(file_name_characters, first), text.size());
      // A literal ends at a quote in a source file, and at a zero byte in an executable.
      if (text[end] == '"' || text[end] == '\'' || text[end] == '\0')
        literals.insert(text.substr(first, end - first));
    }
  }
  return literals;
}

/// A call such as setIO("pond") joins the endings .in and .out to a name that is a literal of its own.
void add_pairs_with_stems(const FileNames& endings, const std::set<std::string>& literals,
                          std::vector<FileNames>& pairs) {
  for (const std::string& stem : literals) {
    if (stem.size() > 2 && !contains(stem, "."))
      pairs.push_back({stem + endings.input, stem + endings.output});
  }
}

std::vector<FileNames> file_pairs_among(const std::set<std::string>& literals) {
  std::vector<FileNames> pairs;
  for (const std::string& input : literals) {
    const Arguments answers = contains(input, ".") ? possible_answers(input) : Arguments();
    if (answers.empty()) continue;
    for (const std::string& output : literals) {
      if (std::find(answers.begin(), answers.end(), lower_case(output)) == answers.end()) continue;
      if (input[0] == '.') {
        add_pairs_with_stems({input, output}, literals, pairs);
      } else {
        pairs.push_back({input, output});
      }
    }
  }
  return pairs;
}

/// Says whether the output has a number padded to 64 columns, which is what glibc makes of %I64d.
bool has_number_of_width_64(std::string_view output) {
  constexpr std::size_t width = 64;
  constexpr std::size_t most_digits = 20;
  const std::size_t start = output.find(std::string(width - most_digits, ' '));
  const std::size_t digits = output.find_first_not_of(' ', start);
  if (digits == std::string_view::npos) return false;
  const std::size_t end = std::min(output.find_first_not_of("-0123456789", digits), output.size());
  return end > digits &&
         (end - start == width || end - start == width + 1);  // A space may separate two numbers.
}

std::string illegal_case_hint(const Problem& problem, const Case& test) try {
  read_strictly(problem, text_source(test.text, "input"));
  return "";
} catch (const InputError& error) {
  return "This case is not legal for the judge, so a right program may fail it; " + std::string(error.what());
}

}  // namespace

std::string named_files_hint(const Program& program, const Problem& problem, const CaseResult& failure) {
  if (program.options().files) return "";
  constexpr std::size_t most_tries = 6;
  const std::vector<FileNames> pairs = file_pairs_among(file_literals_in(program.options().command));
  RunSettings settings = program.settings_for(problem);
  for (std::size_t index = 0; index < std::min(pairs.size(), most_tries); ++index) {
    const FileNames& files = pairs[index];
    if (!is_plain_file_name(files.input) || !is_plain_file_name(files.output)) continue;
    settings.files = files;
    const CaseResult again = run_case(program, settings, problem, failure.test, failure.answer);
    if (again.judgement.passed() || (failure.run.output.empty() && !again.run.output.empty()))
      return "It reads " + files.input + " and writes " + files.output + "; add --files " + files.as_option();
  }
  return "";
}

std::string silent_program_hint(const Program& program, const CaseResult& failure) {
  const Run& run = failure.run;
  if (program.was_built_from_source() || program.options().files || !run.succeeded() || !run.output.empty() ||
      !run.errors.empty())
    return "";
  return "It printed nothing. If it reads NAME.in and writes NAME.out, add --files NAME.";
}

Arguments hints_from_result(const ProgramOptions& options, const Problem& problem,
                            const CaseResult& failure) {
  const auto& [test, answer, run, judgement] = failure;
  Arguments all;
  if (options.files && contains(run.errors, "Could not find or load main class"))
    all.emplace_back(
        "With --files it runs in another folder; give Java the class path, as in java -cp . Main");
  if (contains(run.errors, "name 'raw_input' is not defined") ||
      contains(run.errors, "name 'xrange' is not defined"))
    all.emplace_back("It looks like Python 2; to name another interpreter, use -- python2 FILE");
  if (judgement.verdict == Verdict::runtime_error && run.process.kind == ProcessResult::Kind::exited &&
      compare(problem, test.input, run.output, answer).passed()) {
    all.emplace_back("The output is right, but a judge also wants exit status 0: return 0 from main.");
  }
  if (judgement.verdict == Verdict::time_limit_exceeded && run.process.cpu_time_covers_children &&
      run.process.cpu_time < run.process.time / 2)
    all.emplace_back("It used little CPU time: it may be waiting, or the machine may be busy.");
  if (judgement.verdict == Verdict::wrong_format && has_number_of_width_64(run.output))
    all.emplace_back(
        "A number is padded to 64 columns, which is how %I64d prints except on Windows; use %lld, in scanf "
        "too.");
  if (problem.unrounded_answer && std::abs(judgement.error) == 1) {
    all.push_back("Before rounding, the answer is " + decimal(problem.unrounded_answer(test.input)) +
                  "; keep full precision (double, not float; sqrt(2), not 1.414); and round once, to the "
                  "nearest integer.");
  }
  if (judgement.mismatch == Mismatch::number_of_ways && problem.list_cells)
    all.emplace_back("To see what your arrays should hold, give the case to lilypad explain --cells.");
  all.push_back(illegal_case_hint(problem, test));
  return all;
}

std::string other_problem_hint(const Problem& problem, const std::string& text, const std::string& output) {
  for (const Problem& other : all_problems()) {
    if (other.name == problem.name) continue;
    try {
      const Input input = read_input(other, text_source(text)).input;
      if (compare(other, input, output, other.answer(input)).passed())
        return "This was judged as " + problem.name + ", but it fits -p " + other.name + '.';
    } catch (const std::runtime_error&) {
      continue;  // The text is not an input of that problem.
    }
  }
  return "";
}

std::string overflow_hint(bool wraps_around) {
  return std::string(
             wraps_around
                 ? "It fails only by a count past 64 bits (signed); judges are known to accept 64-bit counts"
                 : "This case is legal, but its count is past 64 bits (signed)") +
         "; to leave such cases out, use --skip overflow.";
}

}  // namespace lilypad::app
