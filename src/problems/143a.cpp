#include "lilypad/judge/143a.hpp"

#include "generating/numbers.hpp"
#include "model/dice.hpp"
#include "problems/table.hpp"

namespace lilypad::app {
namespace {

using Digits = std::array<int, 4>;

Digits distinct_digits(Dice& dice) {
  std::array<int, 9> all{1, 2, 3, 4, 5, 6, 7, 8, 9};
  for (std::size_t place = 0; place < 4; ++place)
    std::swap(all[place], all[dice.between(place, all.size() - 1)]);
  return {all[0], all[1], all[2], all[3]};
}

/// Adds `error` to one of the sums.
std::string sums_text(Dice& dice, const Digits& at, int error = 0) {
  std::array<std::int64_t, 6> sums{at[0] + at[1], at[2] + at[3], at[0] + at[2],
                                   at[1] + at[3], at[0] + at[3], at[1] + at[2]};
  sums[dice.between<std::size_t>(0, 5)] += error;
  return line_of({sums[0], sums[1]}) + line_of({sums[2], sums[3]}) + line_of({sums[4], sums[5]});
}

std::string solvable(Dice& dice) { return sums_text(dice, distinct_digits(dice)); }

std::string one_sum_off(Dice& dice) {
  const Digits digits = distinct_digits(dice);
  return sums_text(dice, digits, dice.one_of(std::array{-2, -1, 1, 2}));
}

std::string bad_digit(Dice& dice) {
  Digits digits = distinct_digits(dice);
  const int replacement = dice.one_of(std::array{0, 10, digits[0], digits[1], digits[2], digits[3]});
  digits[dice.between<std::size_t>(0, 3)] = replacement;
  return sums_text(dice, digits);
}

std::string any_sums(Dice& dice) {
  const detail::Range sums = detail::judge_square_sums;
  std::string text;
  for (int line = 0; line < 3; ++line)
    text += line_of({dice.grown(sums.least, sums.most), dice.grown(sums.least, sums.most)});
  return text;
}

std::vector<Shape> square_shapes() {
  return {{"solvable", "the sums of a real square", solvable},
          {"one-sum-off", "five sums that fit and one that does not", one_sum_off},
          {"bad-digit", "sums that need a 0, a 10 or a digit twice", bad_digit},
          {"random", "any six sums", any_sums}};
}

}  // namespace

Problem digit_square_problem() {
  Problem problem = problem_of<detail::DigitSquareJudge>("143a", "Codeforces Help Vasilisa the Wise 2");
  problem.impossible = "no such square";
  problem.parse_answer =
      laid_out_as({{Field{"top left"}, Field{"top right"}}, {Field{"bottom left"}, Field{"bottom right"}}});
  problem.shapes = square_shapes;
  problem.simplify = smaller_numbers;
  return problem;
}

}  // namespace lilypad::app
