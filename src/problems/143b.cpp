#include "lilypad/judge/143b.hpp"

#include "generating/numbers.hpp"
#include "model/dice.hpp"
#include "problems/table.hpp"

namespace lilypad::app {
namespace {

constexpr int longest_length = detail::judge_number_length;

/// Digits before and after the point.
Size any_lengths(Dice& dice) {
  return dice.size_or({dice.grown(1, longest_length / 2), dice.grown(0, longest_length / 2 - 2)});
}

std::string any_digits(Dice& dice, int count, std::string_view alphabet = "0123456789") {
  std::string text;
  while (static_cast<int>(text.size()) < count) text += dice.one_of(alphabet);
  return text;
}

std::string amount(Dice& dice, Size lengths, std::string_view alphabet = "0123456789") {
  std::string text = any_digits(dice, lengths.first, alphabet);
  if (text.size() > 1 && text[0] == '0') text[0] = '1';
  if (lengths.second > 0) text += '.' + any_digits(dice, lengths.second, alphabet);
  const bool negative = text.find_first_not_of("0.") != std::string::npos && dice.chance(50);
  return (negative ? "-" : "") + text + '\n';
}

std::string under_a_cent(Dice& dice) {
  const int decimals = std::max(3, any_lengths(dice).second);
  return "-0.00" + any_digits(dice, decimals - 3) + "7\n";
}

std::string full_groups(Dice& dice) {
  return amount(dice, dice.size_or({3 * dice.grown(1, longest_length / 3 - 1), dice.between(0, 2)}));
}

std::string longest_number(Dice& dice) {
  const int decimals = dice.one_of(std::array{0, 1, longest_length / 2, longest_length - 3});
  return amount(dice, dice.size_or({longest_length - 1 - (decimals == 0 ? 0 : decimals + 1), decimals}));
}

std::vector<Shape> money_shapes() {
  return {{"random", "any digits", [](Dice& dice) { return amount(dice, any_lengths(dice)); }},
          {"nines", "digits that rounding would carry through",
           [](Dice& dice) { return amount(dice, any_lengths(dice), "9"); }},
          {"zeros", "mostly zeros", [](Dice& dice) { return amount(dice, any_lengths(dice), "00001"); }},
          {"under-a-cent", "a negative amount that shows as zero", under_a_cent},
          {"groups", "whole groups of three digits", full_groups},
          {"longest", "as long as the judge allows", longest_number, Shape::Scale::always_large}};
}

std::vector<Simplification> simplify_money(const Case& test) {
  const std::string& text = test.text;
  std::vector<Simplification> simpler;
  for_each_chunk(static_cast<int>(text.size()) - 1, [&](int first, int end) {
    simpler.emplace_back([&text, first, end] {
      return std::string(text).erase(static_cast<std::size_t>(first), static_cast<std::size_t>(end - first));
    });
  });
  for (std::size_t place = 0; place < text.size(); ++place) {
    for (const char digit : {'0', '1', '5'}) {
      if (digit < text[place])
        simpler.emplace_back([&text, place, digit] { return std::string(text).replace(place, 1, 1, digit); });
    }
  }
  return simpler;
}

}  // namespace

Problem money_problem() {
  Problem problem = problem_of<detail::MoneyJudge>("143b", "Codeforces Help Kingdom of Far Far Away 2");
  problem.parse_answer = laid_out_as({{Field{"amount", Field::Kind::word}}});
  problem.shapes = money_shapes;
  problem.size = {"digits before x after the point", detail::solver_number_length / 2 - 1};
  problem.simplify = simplify_money;
  return problem;
}

}  // namespace lilypad::app
