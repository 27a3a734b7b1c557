#include <algorithm>
#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "commands/command.hpp"
#include "commands/options.hpp"
#include "files/files.hpp"
#include "judging/compare.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "system/streams.hpp"
#include "system/units.hpp"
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

void write_report(const Options& options, const Judgement& judgement) {
  const std::string outcome = std::array{"accepted", "wrong-answer", "presentation-error", "fail"}.at(
      static_cast<std::size_t>(judgement.verdict));
  const std::string text = options.xml_report
                               ? R"(<?xml version="1.0" encoding="UTF-8"?><result outcome = ")" + outcome +
                                     "\">" + xml_text(judgement.reason) + "</result>\n"
                               : judgement.reason + '\n';
  write_whole_files({{options.operands[3], text}});
}

int check(const Options& options) {
  const std::vector<std::string>& files = options.operands;
  if (std::count(files.begin(), files.end(), "-") > 1)
    throw UsageError("only one file can be standard input");
  if (options.xml_report && files.size() < 4) throw UsageError("-appes needs a REPORT");
  for (std::size_t index = 0; files.size() == 4 && index < 3; ++index) {
    if (files[index] == "-" ? is_stream_of(stdin, files[3]) : is_same_file(files[index], files[3]))
      throw UsageError("REPORT would overwrite " + printable(files[3]) + ", which is read");
  }
  const Problem& problem = options.problem();
  ParsedInput parsed;
  Judgement judgement;
  try {
    parsed = problem.read(open_source(files[0]));
    const std::string output = read_file(files[1], max_output_bytes);
    const std::string answer =
        files.size() > 2 ? read_answer(open_source(files[2])) : problem.answer(parsed.input);
    judgement = compare(problem, parsed.input, output, answer);
  } catch (const std::runtime_error& error) {
    parsed.note.reset();
    judgement = {Verdict::fail, error.what()};
  }
  // After a FAIL, the fourth operand may be no REPORT at all, as in "check cases/*".
  const bool keeps_report = files.size() == 4 && judgement.verdict == Verdict::fail && !options.xml_report &&
                            size_of_file(files[3]) > 0;
  if (files.size() == 4 && !keeps_report) write_report(options, judgement);
  report(verdict_words(judgement.verdict) + ' ' + judgement.reason);
  if (keeps_report)
    report("lilypad: " + printable(files[3]) + ": note: this was taken for REPORT, and is left as it was");
  if (parsed.note) report("lilypad: " + *parsed.note);
  return static_cast<int>(judgement.verdict);
}

}  // namespace

Command check_command() {
  Command command;
  command.name = "check";
  command.summary = "judge an output, as a testlib checker";
  command.details =
      "Without ANSWER, it solves INPUT itself. The verdict is the first words on\n"
      "standard error, and the exit status: ok 0, wrong answer 1, wrong output format\n"
      "2, and FAIL 3 if INPUT, ANSWER or the call is at fault. The message after the\n"
      "verdict also goes to the file REPORT, but without -appes a FAIL replaces no text\n"
      "that is there.\n";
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
