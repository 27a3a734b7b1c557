#include "diagnosing/doubtful_files.hpp"

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "diagnosing/assumed_problem.hpp"
#include "diagnosing/lone_file_report.hpp"
#include "diagnosing/problem_advisor.hpp"
#include "files/files.hpp"
#include "judging/case_names.hpp"
#include "judging/lone_file.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "system/paths.hpp"
#include "text/escaping.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

/// Returns a sentence that starts with the file's name.
std::string reason_for_doubt(const ListedFile& file, const Problem* named_problem, ProblemAdvisor& advisor) {
  const std::string name = name_of(file.shown);
  if (is_pipe_or_device(name)) return printable(name) + ": it is a pipe or a device, and not a file";
  if (const std::optional<CaseWord> word = last_word_of(file.from_folder);
      word && word->role == CaseRole::answer) {
    return printable(name) + ": it looks like an answer or a saved output, and has no input" +
           clause_on_missing_input(file.shown, file.absolute);
  }
  const ProblemByFolder chosen = problem_of_cases(named_problem, file.absolute.parent_path());
  std::string start;
  std::string reason;
  try {
    read_without_loading(*chosen.problem, name, start);
    return printable(name) + ": it reads as an input below some text; to have it run, remove that text";
  } catch (const std::runtime_error& error) {
    reason = error.what();
  }
  const std::string advice = advisor.advice_on_input(chosen, start);
  return advice.empty() ? reason : reason + "; " + advice;
}

}  // namespace

std::string doubtful_files_text(const std::vector<ListedFile>& files, const Problem* named_problem,
                                ProblemAdvisor& advisor) {
  if (files.empty()) return "";
  constexpr std::size_t most_reasons = 3;
  std::string text = "These files were not taken for cases, and were not run:\n";
  std::vector<std::string> others;
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (index < most_reasons) {
      text += wrap_sentence(reason_for_doubt(files[index], named_problem, advisor), 2);
    } else {
      others.push_back(printable(name_of(files[index].shown)));
    }
  }
  return others.empty() ? text : text + wrap_names(std::to_string(others.size()) + " more", others);
}

}  // namespace lilypad::app
