#include "judging/case_names.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "text/ascii.hpp"

namespace lilypad::app {
namespace {

using Names = std::vector<std::string>;

/// Beside an .ans file, an .out file is usually some program's output, so ans comes first.
const std::map<std::string, Names>& answer_words() {
  static const std::map<std::string, Names> words{{"i", {"o"}},
                                                  {"in", {"ans", "out", "answer", "output"}},
                                                  {"inp", {"ans", "out", "answer", "output"}},
                                                  {"input", {"output", "answer", "ans", "out"}},
                                                  {"inputs", {"outputs", "answers"}}};
  return words;
}

bool is_answer_word(const std::string& word) {
  return std::any_of(answer_words().begin(), answer_words().end(), [&](const auto& swap) {
    return std::find(swap.second.begin(), swap.second.end(), word) != swap.second.end();
  });
}

/// A place where a path has a word such as "in".
struct InputWord {
  std::size_t place;
  std::string word;
  bool is_whole;  // Otherwise it ends a longer word, as in sampleinput1.
};

std::vector<InputWord> input_words_in(const std::string& path) {
  const char* const letters = "abcdefghijklmnopqrstuvwxyz";
  const std::size_t file_name = path.rfind('/') + 1;
  std::vector<InputWord> found;
  for (std::size_t first = 0, end = 0; (first = path.find_first_of(letters, end)) != std::string::npos;) {
    end = std::min(path.find_first_not_of(letters, first), path.size());
    // A contest may have problems I and O, so those count only in a file's name.
    if (end - first == 1 && first < file_name) continue;
    const std::string run = path.substr(first, end - first);
    for (const auto& [word, answers] : answer_words()) {
      if (run == word || (word != "i" && ends_with(run, word)))
        found.push_back({end - word.size(), word, run == word});
    }
  }
  return found;
}

std::string lower_case_name(const std::string& path) { return lower_case(path.substr(path.rfind('/') + 1)); }

}  // namespace

Names possible_answers(const std::string& path) {
  const std::string name = lower_case_name(path);
  const std::size_t dot = name.rfind('.');
  if (dot != std::string::npos && is_answer_word(name.substr(dot + 1))) return {};
  Names paths{lower_case(path)};
  const std::vector<InputWord> words = input_words_in(paths[0]);
  // Swapping from the right keeps the places true, and tries a swap in the file's name first.
  constexpr std::ptrdiff_t most_swaps = 3;
  for (auto input = words.rbegin(); input != words.rend() && input - words.rbegin() < most_swaps; ++input) {
    for (const std::string& before : Names(paths)) {
      for (const std::string& answer : answer_words().at(input->word))
        paths.push_back(std::string(before).replace(input->place, input->word.size(), answer));
    }
  }
  if (all_digits(name)) paths.push_back(paths[0] + ".a");  // Polygon pairs 01 with 01.a.
  return {paths.begin() + 1, paths.end()};
}

bool has_standard_input_name(const std::string& path) {
  const std::string name = lower_case_name(path);
  const std::size_t dot = std::min(name.rfind('.'), name.size());
  const std::string stem = name.substr(0, dot);
  const std::string ending = name.substr(dot);
  return ending == ".in" || (stem == "i" && !ending.empty() && all_digits(ending.substr(1))) ||
         (ending == ".txt" && starts_with(stem, "input") &&
          stem.find_first_not_of("0123456789_-.", 5) == std::string::npos);
}

bool looks_like_input(const std::string& path) {
  const std::vector<InputWord> words = input_words_in(lower_case(path));
  return all_digits(lower_case_name(path)) ||
         std::any_of(words.begin(), words.end(), [](const InputWord& word) { return word.is_whole; });
}

}  // namespace lilypad::app
