#include "diagnosing/named_files.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "files/folders.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"
#include "running/rerun_budget.hpp"
#include "text/ascii.hpp"

namespace lilypad::app {
namespace {

/// Replaces the last "in" of a name by "out", or the reverse, in small letters or in capitals.
std::optional<std::string> with_word_swapped(std::string name, const std::string& word,
                                             const std::string& other) {
  const std::size_t place = lower_case(name).rfind(word);
  if (place == std::string::npos || !is_plain_file_name(name)) return std::nullopt;
  const bool is_capital = name[place] != word[0];
  return name.replace(place, word.size(), is_capital ? (other == "in" ? "IN" : "OUT") : other);
}

/// A file that the program made may be its output, and one that it complained of may be its input.
std::vector<FileNames> likely_files(const std::set<std::string>& files_made, const std::string& errors) {
  std::vector<FileNames> pairs;
  for (const std::string& output : files_made) {
    if (const auto input = with_word_swapped(output, "out", "in")) pairs.push_back({*input, output});
  }
  for (std::size_t first = 0, end = 0;
       (first = errors.find_first_of(file_name_characters, end)) != std::string::npos;) {
    end = std::min(errors.find_first_not_of(file_name_characters, first), errors.size());
    const std::string input = errors.substr(first, end - first);
    const std::string lower = lower_case(input);
    const auto output = with_word_swapped(input, "in", "out");
    if (output && (ends_with(lower, ".in") || ends_with(lower, ".txt"))) pairs.push_back({input, *output});
  }
  constexpr std::size_t most_pairs = 4;
  pairs.resize(std::min(pairs.size(), most_pairs));
  return pairs;
}

}  // namespace

std::optional<FileNames> find_files_used(const Program& program, const Problem& problem,
                                         const CaseResult& failure, RerunBudget& budget) {
  const RunSettings settings = program.settings_in_scratch(problem, std::nullopt);
  if (!rerun_case(program, settings, problem, failure, budget)) return std::nullopt;
  for (const FileNames& files :
       likely_files(names_in(program.scratch().file(settings.folder_name)), failure.run.errors)) {
    const std::optional<CaseResult> trial =
        rerun_case(program, program.settings_in_scratch(problem, files), problem, failure, budget);
    if (trial && (trial->judgement.passed() || (failure.run.output.empty() && !trial->run.output.empty())))
      return files;
  }
  return std::nullopt;
}

}  // namespace lilypad::app
