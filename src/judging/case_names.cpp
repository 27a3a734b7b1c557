#include "judging/case_names.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "system/paths.hpp"
#include "text/ascii.hpp"

namespace lilypad::app {
namespace {

enum class WordPlace {
  anywhere,
  before_no_letter,  // Otherwise "inprime" would have another word than "ansprime" has.
  alone_in_file_name,
  as_ending,
};

struct KnownWord {
  std::string_view text;
  WordPlace place;
  std::string_view answers;  // An input's word has its answers' words, best first. An answer's word has none.
  std::string_view input = {};  // An answer's word has the input's word that most often goes with it.
};

/// Beside an answer, an output is usually some program's, as in testlib's layout.
constexpr std::string_view usual_answers = "ans answer out output";

/// Polygon pairs 01 with 01.a, and example.01 with example.01.a. So a name that has no ending, or
/// a number for one, counts as having this ending.
constexpr KnownWord no_ending{"", WordPlace::as_ending, "a ans out"};

/// A word comes before any shorter one that it starts with.
constexpr std::array<KnownWord, 13> known_words{
    {{"input", WordPlace::anywhere, "expected_output answer ans output out"},
     {"inp", WordPlace::before_no_letter, usual_answers},
     {"in", WordPlace::anywhere, usual_answers},
     {"dat", WordPlace::as_ending, usual_answers},
     {"i", WordPlace::alone_in_file_name, "o"},
     {"expected_output", WordPlace::anywhere, "", "input"},
     {"output", WordPlace::anywhere, "", "input"},
     {"out", WordPlace::anywhere, "", "in"},
     {"answer", WordPlace::anywhere, "", "input"},
     {"ans", WordPlace::anywhere, "", "in"},
     {"o", WordPlace::alone_in_file_name, "", "i"},
     {"a", WordPlace::as_ending, "", no_ending.text},
     no_ending}};

const KnownWord* find_known_word(std::string_view text) {
  for (const KnownWord& word : known_words) {
    if (word.text == text) return &word;
  }
  return nullptr;
}

bool is_capital(char letter) { return 'A' <= letter && letter <= 'Z'; }

/// Says whether a run of letters starts or ends just before this place. A capital after a small letter
/// starts a new run.
bool is_word_boundary(std::string_view name, std::size_t place) {
  if (place == 0 || place >= name.size()) return true;
  const auto is_small = [](char letter) { return 'a' <= letter && letter <= 'z'; };
  if (is_small(name[place])) return !is_small(name[place - 1]) && !is_capital(name[place - 1]);
  return !is_capital(name[place]) || !is_capital(name[place - 1]);
}

/// The word's letters are in the name from `first` on. Says whether that is a place in which it counts.
bool is_in_its_place(const KnownWord& word, std::string_view name, std::size_t first, NameOf kind) {
  const std::size_t end = first + word.text.size();
  if (word.place == WordPlace::before_no_letter)
    return is_word_boundary(name, end) && !is_word_boundary(name, end - 1);
  // A contest may have folders for its problems I and O.
  if (word.place == WordPlace::alone_in_file_name)
    return kind == NameOf::file && is_word_boundary(name, first) && is_word_boundary(name, end);
  if (word.place == WordPlace::as_ending)
    return kind == NameOf::file && first > 0 && name[first - 1] == '.' && end == name.size();
  return true;
}

/// A long word is never there by chance. A short one must stand apart, but for one letter, as in "inb.txt".
bool is_clear_word(std::string_view name, std::size_t first, std::size_t end) {
  constexpr std::size_t long_word = 5;
  if (end - first >= long_word) return true;
  return end - first > 1 && is_word_boundary(name, first) &&
         (is_word_boundary(name, end) || is_word_boundary(name, end + 1));
}

std::vector<CaseWord> words_of_path(const std::filesystem::path& file) {
  std::vector<CaseWord> words;
  const auto add = [&](const std::filesystem::path& name, NameOf kind) {
    const CaseName parsed = parse_case_name(name_of(name), kind);
    words.insert(words.end(), parsed.words.begin(), parsed.words.end());
  };
  for (const std::filesystem::path& folder : file.parent_path()) add(folder, NameOf::folder);
  add(file.filename(), NameOf::file);
  return words;
}

struct PossibleAnswer {
  std::filesystem::path file;
  std::vector<bool> is_swapped = {};  // This has an entry for each word of the path.
  bool swaps_only_clear_words = true;
  std::size_t preference = 0;  // This is the place of its last swapped word among the input word's answers.
};

/// Returns nothing unless the file has an answer's word in each place where its words are not the input's.
std::optional<PossibleAnswer> as_answer_to(const std::vector<CaseWord>& input,
                                           const std::filesystem::path& file) {
  PossibleAnswer answer{file};
  const std::vector<CaseWord> words = words_of_path(file);
  for (std::size_t index = 0; index < words.size(); ++index) {
    answer.is_swapped.push_back(words[index].text != input.at(index).text);
    if (!answer.is_swapped.back()) continue;
    const std::vector<std::string_view> answers = split(find_known_word(input[index].text)->answers, ' ');
    const auto found = std::find(answers.begin(), answers.end(), words[index].text);
    if (words[index].role != CaseRole::answer || found == answers.end()) return std::nullopt;
    answer.preference = static_cast<std::size_t>(found - answers.begin());
    if (!input[index].is_clear) answer.swaps_only_clear_words = false;
  }
  const bool swaps_any = std::count(answer.is_swapped.begin(), answer.is_swapped.end(), true) > 0;
  return swaps_any ? std::optional(answer) : std::nullopt;
}

/// A single letter is no clear word, but it is one only where it stands apart.
bool stands_apart(const CaseWord& word) { return word.is_clear || word.text.size() == 1; }

/// Puts the input's word in the place of this answer's word, with the same capitals.
std::string with_inputs_word(std::string name, const CaseWord& word) {
  std::string input(find_known_word(word.text)->input);
  if (input == no_ending.text) return name.substr(0, word.place - 1);
  for (std::size_t index = 0; index < input.size(); ++index) {
    if (is_capital(name[word.place + index])) input[index] = static_cast<char>(input[index] - 'a' + 'A');
  }
  return name.replace(word.place, word.text.size(), input);
}

}  // namespace

CaseName parse_case_name(const std::string& name, NameOf kind) {
  const bool lacks_ending = !contains(name, ".") || all_digits(name.substr(name.rfind('.') + 1));
  const std::string whole = kind == NameOf::file && lacks_ending ? name + '.' : name;
  const std::string lower = lower_case(whole);
  CaseName parsed;
  bool has_letter = false;  // Only the first I or O is a word, since I.O is the input of a case named O.
  for (std::size_t first = 0; first <= whole.size();) {
    const auto starts_here = [&](const KnownWord& word) {
      return lower.compare(first, word.text.size(), word.text) == 0 &&
             is_in_its_place(word, whole, first, kind) &&
             !(has_letter && word.place == WordPlace::alone_in_file_name);
    };
    const auto index = static_cast<std::size_t>(
        std::find_if(known_words.begin(), known_words.end(), starts_here) - known_words.begin());
    if (index == known_words.size()) {
      parsed.key.append(lower, first++, 1);
      continue;
    }
    const KnownWord& word = known_words[index];
    const std::size_t end = first + word.text.size();
    parsed.key += '/';  // No name has this character of its own.
    parsed.words.push_back({word.text, word.answers.empty() ? CaseRole::answer : CaseRole::input,
                            is_clear_word(whole, first, end), first});
    if (word.place == WordPlace::alone_in_file_name) has_letter = true;
    if (end == whole.size()) break;
    first = end;
  }
  return parsed;
}

std::vector<std::filesystem::path> answers_among(const std::vector<std::filesystem::path>& files,
                                                 const std::filesystem::path& input) {
  const std::vector<CaseWord> input_words = words_of_path(input);
  std::vector<PossibleAnswer> possible;
  for (const std::filesystem::path& file : files) {
    if (const std::optional<PossibleAnswer> answer = as_answer_to(input_words, file))
      possible.push_back(*answer);
  }
  if (possible.empty()) return {};
  // Clear words come first, then swaps late in the path, then the preferred word, and then the most similar
  // use of capitals.
  const auto rank = [&](const PossibleAnswer& answer) {
    const std::size_t unlike = name_of(input).size() - first_difference(name_of(input), name_of(answer.file));
    return std::tuple(!answer.swaps_only_clear_words, answer.is_swapped, answer.preference, unlike);
  };
  const PossibleAnswer& best =
      *std::min_element(possible.begin(), possible.end(),
                        [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
  std::vector<std::filesystem::path> answers{best.file};
  for (const PossibleAnswer& other : possible) {
    if (other.is_swapped == best.is_swapped && other.preference != best.preference)
      answers.push_back(other.file);
  }
  return answers;
}

std::optional<CaseWord> last_word_of(const std::filesystem::path& file) {
  std::optional<CaseWord> last;
  for (const CaseWord& word : words_of_path(file)) {
    if (stands_apart(word)) last = word;
  }
  return last;
}

std::optional<std::filesystem::path> input_path_for(const std::filesystem::path& answer) {
  // The last word that stands apart is swapped, or else the last of all.
  std::optional<std::filesystem::path> best;
  bool best_stands_apart = false;
  for (auto part = answer.begin(); part != answer.end(); ++part) {
    const NameOf kind = std::next(part) == answer.end() ? NameOf::file : NameOf::folder;
    const CaseName parsed = parse_case_name(name_of(*part), kind);
    for (const CaseWord& word : parsed.words) {
      if (word.role != CaseRole::answer || (best_stands_apart && !stands_apart(word))) continue;
      const std::string name = with_inputs_word(name_of(*part), word);
      std::filesystem::path input;
      for (auto other = answer.begin(); other != answer.end(); ++other)
        input /= other == part ? path_of(name) : *other;
      // The new word may run into its neighbours, as when ansp.txt becomes inp.txt.
      if (parse_case_name(name, kind).key != parsed.key || !as_answer_to(words_of_path(input), answer))
        continue;
      best = input;
      best_stands_apart = stands_apart(word);
    }
  }
  return best;
}

std::string ending_of(const std::filesystem::path& file) {
  const std::string ending = lower_case(name_of(file.extension()));
  return ending.empty() ? ending : ending.substr(1);
}

bool has_usual_ending(const std::filesystem::path& file) {
  const std::string ending = ending_of(file);
  const KnownWord* const word = find_known_word(ending);
  // The endings .i and .o are a compiler's.
  return ending == "txt" || all_digits(ending.substr(0, 1)) ||
         (word != nullptr && word->place != WordPlace::alone_in_file_name);
}

bool is_readme(const std::filesystem::path& file) {
  const std::string name = lower_case(name_of(file.filename()));
  return name == "readme" || name == "readme.txt" || name == "readme.md";
}

bool is_hidden_or_backup(const std::filesystem::path& file) {
  const std::string name = lower_case(name_of(file.filename()));
  const std::array endings{"~", "#", ".bak", ".backup", ".old", ".orig", ".save", ".swp", ".tmp"};
  return starts_with(name, ".") || std::any_of(endings.begin(), endings.end(),
                                               [&](const char* ending) { return ends_with(name, ending); });
}

}  // namespace lilypad::app
