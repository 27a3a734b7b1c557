#include "diagnosing/named_files.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "building/languages.hpp"
#include "files/files.hpp"
#include "files/folder_walk.hpp"
#include "files/folders.hpp"
#include "model/problem.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "running/program_options.hpp"
#include "running/rerun_budget.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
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

/// Returns each run of a file name's characters, once. With `only_quoted`, it must stand between quotes.
std::vector<std::string> words_in(const std::string& text, bool only_quoted) {
  constexpr std::size_t most_words = 200;
  std::vector<std::string> words;
  for (std::size_t first = 0, end = 0;
       words.size() < most_words &&
       (first = text.find_first_of(file_name_characters, end)) != std::string::npos;) {
    end = std::min(text.find_first_not_of(file_name_characters, first), text.size());
    const std::string word = text.substr(first, end - first);
    const bool is_quoted =
        first > 0 && text[first - 1] == text[end] && (text[end] == '"' || text[end] == '\'');
    if ((is_quoted || !only_quoted) && std::find(words.begin(), words.end(), word) == words.end())
      words.push_back(word);
  }
  return words;
}

/// Any two file names in a source may be the pair. A name may also be put together, as in task + '.in'.
void add_pairs_in_source(const std::string& source, std::vector<FileNames>& pairs) {
  constexpr std::size_t most_names = 8;
  const std::vector<std::string> words = words_in(source, true);
  std::vector<std::string> names;
  for (const std::string& word : words) {
    if (contains(word, ".") && word.back() != '.' && names.size() < most_names) names.push_back(word);
  }
  for (const std::string& input : names) {
    for (const std::string& output : names) {
      if (input == output || contains(lower_case(input), ".out")) continue;
      pairs.push_back({input, output});
      if (input[0] != '.' || output[0] != '.') continue;
      for (const std::string& stem : words) pairs.push_back({stem + input, stem + output});
    }
  }
}

/// A file that the program made may be its output, and one that it complained of may be its input.
std::vector<FileNames> likely_files(const Arguments& command, const std::set<std::string>& files_made,
                                    const std::string& errors) {
  std::vector<FileNames> pairs;
  for (const std::string& output : files_made) {
    if (const auto input = with_word_swapped(output, "out", "in")) pairs.push_back({*input, output});
  }
  for (const std::string& word : command) {
    if (builder_by_ending(word) != nullptr) add_pairs_in_source(read_file(word), pairs);
  }
  for (const std::string& input : words_in(errors, false)) {
    const std::string lower = lower_case(input);
    const auto output = with_word_swapped(input, "in", "out");
    if (output && (ends_with(lower, ".in") || ends_with(lower, ".txt"))) pairs.push_back({input, *output});
  }
  const auto is_unusable = [](const FileNames& files) {
    return !is_plain_file_name(files.input) || !is_plain_file_name(files.output) ||
           lower_case(files.input) == lower_case(files.output);
  };
  pairs.erase(std::remove_if(pairs.begin(), pairs.end(), is_unusable), pairs.end());
  constexpr std::size_t most_pairs = 20;
  pairs.resize(std::min(pairs.size(), most_pairs));
  return pairs;
}

/// A flood in the output file counts too. In a trial with other files, that one has no limit, and would fill
/// the disk.
bool has_used_given_files(const Run& run) {
  return run.read_named_input || (run.exceeded_output_limit && !run.left_no_output_file);
}

}  // namespace

std::optional<InputAndOutput> find_input_and_output(const Program& program, const Problem& problem,
                                                    const CaseResult& failure, RerunBudget& budget) {
  const std::optional<FileNames>& given = program.options().files;
  if (given ? has_used_given_files(failure.run) : failure.run.process.moved_in_input) return std::nullopt;
  const RunSettings settings = program.settings_in_scratch(problem, std::nullopt);
  const std::optional<CaseResult> with_streams = rerun_case(program, settings, problem, failure, budget);
  if (!with_streams) return std::nullopt;
  // A program may use the given files if they are there, and the streams if not. It then writes the given
  // output file.
  const bool answers_on_streams =
      with_streams->run.process.moved_in_input && !with_streams->run.output.empty();
  if (failure.run.left_no_output_file && (with_streams->judgement.passed() || answers_on_streams))
    return InputAndOutput{};
  const std::set<std::string> files_made = names_in(program.scratch().file(settings.folder_name));
  CaseResult without_input = failure;
  without_input.test.text.clear();
  std::optional<InputAndOutput> with_empty_output;
  for (const FileNames& files : likely_files(program.options().command, files_made, failure.run.errors)) {
    if (given && files.input == given->input) continue;
    const RunSettings with_files = program.settings_in_scratch(problem, files);
    const std::optional<CaseResult> trial = rerun_case(program, with_files, problem, failure, budget);
    if (!trial || trial->run.left_no_output_file) continue;
    // A wrong output shows the files too, if the input file was read, or the outcome depends on what is in
    // it.
    if (!trial->judgement.passed() && !trial->run.read_named_input) {
      const std::optional<CaseResult> empty = rerun_case(program, with_files, problem, without_input, budget);
      if (!empty || empty->run.has_outcome_of(trial->run)) continue;
    }
    if (!trial->run.output.empty()) return InputAndOutput{files};
    // A later pair may have the file that it does write.
    if (!with_empty_output) with_empty_output = InputAndOutput{files};
  }
  return with_empty_output;
}

}  // namespace lilypad::app
