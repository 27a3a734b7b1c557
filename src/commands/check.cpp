#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "commands/command.hpp"
#include "commands/options.hpp"
#include "diagnosing/answer_file_fault.hpp"
#include "diagnosing/assumed_problem.hpp"
#include "files/files.hpp"
#include "files/printing.hpp"
#include "judging/answer_file.hpp"
#include "judging/compare.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "system/streams.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"
#include "text/checksum.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

/// Any byte past ASCII becomes an escape, as a file's name need not be valid UTF-8.
std::string xml_text(const std::string& message) {
  std::string text;
  for (const char character : in_ascii(message)) {
    const std::size_t markup = std::string_view("<>&\"").find(character);
    text += markup == std::string_view::npos ? std::string(1, character)
                                             : std::array{"&lt;", "&gt;", "&amp;", "&quot;"}[markup];
  }
  return text;
}

constexpr const char* xml_opening = R"(<?xml version="1.0" encoding="UTF-8"?><result outcome = ")";
constexpr const char* xml_closing = "</result>\n";

std::string verdict_and_reason(const Judgement& judgement) {
  return verdict_words(judgement.verdict) + ' ' + judgement.reason;
}

std::string plain_report(const Judgement& judgement) {
  const std::string line = verdict_and_reason(judgement);
  return with_checksum(line + '\n', line.size());
}

std::string xml_report(const Judgement& judgement) {
  const std::string outcome = std::array{"accepted", "wrong-answer", "presentation-error", "fail"}.at(
      static_cast<std::size_t>(judgement.verdict));
  return xml_opening + outcome + "\">" + xml_text(judgement.reason) + xml_closing;
}

/// Either kind of report is one line.
bool is_earlier_report(const std::string& text) {
  return text.find('\n') + 1 == text.size() &&
         (has_right_checksum(text) || (starts_with(text, xml_opening) && ends_with(text, xml_closing)));
}

/// Throws unless the fourth operand can take the report. It may be no REPORT at all, as in "check cases/*".
void refuse_to_overwrite_other_text(const Options& options) {
  const std::vector<std::string>& files = options.operands;
  const std::string& report_file = files[3];
  for (std::size_t index = 0; index < 3; ++index) {
    if (files[index] == "-" ? is_stream_of(stdin, report_file) : is_same_file(files[index], report_file))
      throw UsageError("REPORT would overwrite " + printable(report_file) + ", which is read");
  }
  if (options.xml_report || is_safe_to_replace(report_file, is_earlier_report)) return;
  throw UsageError(printable(report_file) +
                   ": this fourth file is taken for REPORT, but its text is no earlier report, so it is left "
                   "as it was");
}

/// As in testlib, an output that cannot be read is the contestant's fault.
Judgement judge_output_file(const Problem& problem, const Input& input, const std::string& file,
                            const std::string& answer) {
  std::string output;
  try {
    output = read_file(file, max_output_bytes);
  } catch (const std::runtime_error& error) {
    return {Verdict::wrong_format, error.what()};
  }
  return compare(problem, input, output, answer);
}

int check(const Options& options) {
  const std::vector<std::string>& files = options.operands;
  if (std::count(files.begin(), files.end(), "-") > 1)
    throw UsageError("only one file can be standard input");
  if (options.xml_report && files.size() < 4) throw UsageError("-appes needs a REPORT");
  const bool has_report = files.size() == 4;
  if (has_report) refuse_to_overwrite_other_text(options);
  const Problem& problem = options.problem();
  const bool has_answer_file = files.size() > 2;
  // Only a whole input can show that ANSWER is another problem's. This holds Gold's largest pond, with
  // padding.
  const std::size_t bytes_to_keep = has_answer_file ? 8 * mebibyte : 1;
  Case test;
  std::optional<std::string> note;
  Judgement judgement;
  try {
    ParsedInput parsed = problem.read(copying_start_to(test.text, open_source(files[0]), bytes_to_keep));
    test.input = std::move(parsed.input);
    if (has_answer_file) {
      const Source source = open_source(files[2]);
      test.answer = read_answer(source);
      if (const auto fault = fault_of_answer_file(problem, options.problem_choice(), test, source.name,
                                                  exact_answer(problem, test.input)))
        throw std::runtime_error(*fault);
    } else {
      test.answer = problem.answer(test.input);
    }
    judgement = judge_output_file(problem, test.input, files[1], test.answer);
    note = parsed.note;
  } catch (const std::runtime_error& error) {
    judgement = {Verdict::fail, error.what()};
  }
  if (!test.input.has_value() && options.chosen_problem == nullptr) {
    const std::vector<std::string> fitting = other_problems_that_fit(problem, test.text);
    if (!fitting.empty()) judgement.reason += "; " + advice_to_name_problem(fitting);
  }
  if (has_report)
    write_whole_files({{files[3], options.xml_report ? xml_report(judgement) : plain_report(judgement)}});
  report(verdict_and_reason(judgement));
  if (note) report("lilypad: " + *note);
  return static_cast<int>(judgement.verdict);
}

}  // namespace

Command check_command() {
  Command command;
  command.name = "check";
  command.summary = "judge an output, as a testlib checker";
  command.details =
      "It solves INPUT itself, and checks any ANSWER too. The verdict is the first\n"
      "words on standard error, and the exit status: ok 0, wrong answer 1, wrong output\n"
      "format 2, and FAIL 3 if INPUT, ANSWER or the call is at fault. The verdict also\n"
      "goes to the file REPORT. Without -appes, that must be new, empty or an earlier\n"
      "report.\n";
  command.operands = {"INPUT", "OUTPUT", "[ANSWER]", "[REPORT]"};
  command.error_style = testlib_error_style;
  command.options =
      with_testlib_options({problem_option,
                            {"-appes", "", "write REPORT as XML", turn_on<&Options::xml_report>},
                            {"-APPES", "", "", turn_on<&Options::xml_report>}});
  command.run = check;
  return command;
}

}  // namespace lilypad::app
