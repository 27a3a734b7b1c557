#include "judging/case_names.hpp"

#include <algorithm>
#include <map>

#include "io/ascii.hpp"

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

/// An input word in a path.
struct Mention {
  std::size_t place;
  std::string word;
  bool alone;  // Or else it ends a longer word, as in sampleinput1.
};

/// None if an answer word comes after them all, as in in/1.out.
std::vector<Mention> mentions_in(const std::string& path) {
  const char* const letters = "abcdefghijklmnopqrstuvwxyz";
  const std::size_t file_name = path.rfind('/') + 1;
  std::vector<Mention> mentions;
  bool is_answer = false;
  for (std::size_t first = 0, end = 0; (first = path.find_first_of(letters, end)) != std::string::npos;) {
    end = std::min(path.find_first_not_of(letters, first), path.size());
    // A contest may have problems I and O, so those count only in a file's name.
    if (end - first == 1 && first < file_name) continue;
    if (is_answer_word(path.substr(first, end - first))) is_answer = true;
    for (const auto& [word, answers] : answer_words()) {
      const bool alone = end - first == word.size();
      if (end - first < word.size() || (!alone && word == "i") ||
          path.compare(end - word.size(), word.size(), word) != 0)
        continue;
      mentions.push_back({end - word.size(), word, alone});
      if (alone) is_answer = false;
    }
  }
  return is_answer ? std::vector<Mention>() : mentions;
}

/// NAME.in, I.N and inputN.txt.
bool is_common_naming(const std::string& name) {
  const std::size_t dot = std::min(name.rfind('.'), name.size());
  const std::string stem = name.substr(0, dot);
  const std::string ending = name.substr(dot);
  return ending == ".in" || (stem == "i" && !ending.empty() && all_digits(ending.substr(1))) ||
         (ending == ".txt" && stem.rfind("input", 0) == 0 &&
          stem.find_first_not_of("0123456789_-.", 5) == std::string::npos);
}

}  // namespace

InputName read_as_input(const std::string& path) {
  const std::string lower = lower_case(path);
  const std::string name = lower.substr(lower.rfind('/') + 1);
  const std::vector<Mention> mentions = mentions_in(lower);

  // From the right, so that places stay true, and a swap in the name alone is tried first.
  constexpr std::ptrdiff_t most_swaps = 3;
  Names swapped{lower};
  for (auto mention = mentions.rbegin();
       mention != mentions.rend() && mention - mentions.rbegin() < most_swaps; ++mention) {
    for (const std::string& before : Names(swapped)) {
      for (const std::string& word : answer_words().at(mention->word)) {
        swapped.push_back(std::string(before).replace(mention->place, mention->word.size(), word));
      }
    }
  }
  InputName input{Standing::none, {swapped.begin() + 1, swapped.end()}};
  if (all_digits(name)) input.answers.push_back(lower + ".a");  // Polygon's way.

  if (is_common_naming(name)) {
    input.standing = Standing::certain;
  } else if (!input.answers.empty() && lower.find_first_of("0123456789") != std::string::npos) {
    const bool plain =
        std::any_of(mentions.begin(), mentions.end(), [](const Mention& mention) { return mention.alone; });
    input.standing = plain || all_digits(name) ? Standing::likely : Standing::possible;
  }
  return input;
}

}  // namespace lilypad::app
