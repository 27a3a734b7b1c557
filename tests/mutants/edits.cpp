#include "mutants/edits.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace lilypad::test {
namespace {

const std::map<std::string, std::set<std::string>> swaps{{"<", {"<="}},
                                                         {"<=", {"<"}},
                                                         {">", {">="}},
                                                         {">=", {">"}},
                                                         {"==", {"<=", ">="}},
                                                         {"!=", {"<", ">"}},
                                                         {"&&", {"||"}},
                                                         {"||", {"&&"}},
                                                         {"+", {"-"}},
                                                         {"-", {"+"}},
                                                         {"+=", {"="}},
                                                         {"n", {"m"}},
                                                         {"m", {"n"}},
                                                         {"continue", {"break"}},
                                                         {"long long", {"int", "unsigned"}},
                                                         {"int", {"short", "char"}},
                                                         {"double", {"float"}}};

std::set<std::string> other_numbers(const std::string& token) {
  std::set<std::string> others;
  if (const std::size_t point = token.find('.'); point != std::string::npos) {
    for (std::size_t length = point + 1; length < token.size(); ++length)
      others.insert(token.substr(0, length));
    return others;
  }
  const long long value = std::stoll(token);
  std::set<long long> values{value - 1, value + 1};
  if (value >= 30) values.insert({value - 2, value * 9 / 10, value * 3 / 4, value / 2, value / 10});
  for (const long long other : values) others.insert(std::to_string(other));
  return others;
}

/// A whole comment, directive or literal is one token, which no edit matches.
std::size_t token_end(const std::string& source, std::size_t place) {
  const char first = source[place];
  if (first == '#' || source.compare(place, 2, "//") == 0) return source.find('\n', place);
  if (first == '"' || first == '\'') return source.find(first, place + 1) + 1;
  for (const std::string token : {"long long", "++", "--", "<=", ">=", "==", "!=", "&&", "||", "+="}) {
    if (source.compare(place, token.size(), token) == 0) return place + token.size();
  }
  const char* const word = "0123456789._abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return std::max(place + 1, source.find_first_not_of(word, place));
}

}  // namespace

std::vector<Edit> edits_of(const std::string& source) {
  std::vector<Edit> edits;
  for (std::size_t place = 0; place < source.size();) {
    const std::string token = source.substr(place, token_end(source, place) - place);
    std::set<std::string> replacements;
    if (swaps.count(token) != 0) replacements = swaps.at(token);
    if ('0' <= token[0] && token[0] <= '9') replacements = other_numbers(token);
    for (const std::string& replacement : replacements) edits.push_back({place, token, replacement});
    place += token.size();
  }
  return edits;
}

}  // namespace lilypad::test
