/// Input: the two row, column and diagonal sums, a pair a line. Output: the square, or -1.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "generating/numbers.hpp"
#include "lilypad/puzzles/digit_square.hpp"
#include "lilypad/support/range.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "system/units.hpp"

namespace lilypad::app {
namespace {

constexpr detail::Range judge_square_sums{1, 20};
constexpr detail::Range solver_square_sums{-1000000000, 1000000000};

struct DigitSquareFormat {
  template <class Reader>
  static SquareSums read(Reader& reader) {
    const detail::Range range = Reader::has_judge_limits ? judge_square_sums : solver_square_sums;
    const auto read_pair = [&](const char* name, int& first, int& second) {
      first = static_cast<int>(reader.integer(name, range));
      second = static_cast<int>(reader.integer(name, range));
      reader.end_line();
    };
    SquareSums sums{};
    read_pair("a row's sum", sums.top_row, sums.bottom_row);
    read_pair("a column's sum", sums.left_column, sums.right_column);
    read_pair("a diagonal's sum", sums.main_diagonal, sums.side_diagonal);
    return sums;
  }

  static std::string answer(const SquareSums& sums) {
    const DigitSquareAnswer square = solve_digit_square(sums);
    if (!square.exists) return "-1\n";
    return std::to_string(square.top_left) + ' ' + std::to_string(square.top_right) + '\n' +
           std::to_string(square.bottom_left) + ' ' + std::to_string(square.bottom_right) + '\n';
  }
};

using Digits = std::array<int, 4>;

Digits distinct_digits(Random& random) {
  std::array<int, 9> all{1, 2, 3, 4, 5, 6, 7, 8, 9};
  for (std::size_t place = 0; place < 4; ++place)
    std::swap(all[place], all[random.between(place, all.size() - 1)]);
  return {all[0], all[1], all[2], all[3]};
}

using Sums = std::array<std::int64_t, 6>;

Sums sums_of(const Digits& at) {
  return {at[0] + at[1], at[2] + at[3], at[0] + at[2], at[1] + at[3], at[0] + at[3], at[1] + at[2]};
}

std::string square_text(const Sums& sums) {
  return line_of({sums[0], sums[1]}) + line_of({sums[2], sums[3]}) + line_of({sums[4], sums[5]});
}

/// Adds `error` to one of the sums.
std::string sums_text(Random& random, const Digits& at, int error = 0) {
  Sums sums = sums_of(at);
  sums[random.between<std::size_t>(0, 5)] += error;
  return square_text(sums);
}

std::string solvable(Random& random) { return sums_text(random, distinct_digits(random)); }

std::string one_sum_off(Random& random) {
  const Digits digits = distinct_digits(random);
  return sums_text(random, digits, random.one_of(std::array{-2, -1, 1, 2}));
}

std::string bad_digit(Random& random) {
  Digits digits = distinct_digits(random);
  const int replacement = random.one_of(std::array{0, 10, digits[0], digits[1], digits[2], digits[3]});
  digits[random.between<std::size_t>(0, 3)] = replacement;
  return sums_text(random, digits);
}

std::string any_sums(Random& random) {
  const detail::Range sums = judge_square_sums;
  std::string text;
  for (int line = 0; line < 3; ++line)
    text +=
        line_of({random.scaled_between(sums.least, sums.most), random.scaled_between(sums.least, sums.most)});
  return text;
}

/// The variants put a 1, and then a 9, in each place.
std::string outer_digit(Random& random) {
  Digits digits = distinct_digits(random);
  int& chosen = digits[random.next_variant(digits.size())];
  const int wanted = random.next_variant_of(std::array{1, 9});
  std::replace(digits.begin(), digits.end(), wanted, int{chosen});
  chosen = wanted;
  return square_text(sums_of(digits));
}

/// The variants put a 0, a 10, or a copy of another digit in each place.
std::string each_bad_digit(Random& random) {
  Digits digits = distinct_digits(random);
  const std::size_t place = random.next_variant(digits.size());
  const auto after = [&](std::size_t places) { return digits[(place + places) % digits.size()]; };
  digits[place] = random.next_variant_of(std::array{0, 10, after(1), after(2), after(3)});
  return square_text(sums_of(digits));
}

/// The variants put a number below 0, and then one above 10, in each place. All else about the square is
/// right.
std::string far_digit(Random& random) {
  const std::size_t place = random.next_variant(Digits().size());
  const bool is_above = random.next_variant(2) == 1;
  const auto is_legal = [](std::int64_t sum) { return judge_square_sums.contains(sum); };
  while (true) {
    Digits digits = distinct_digits(random);
    digits[place] = is_above ? random.between(11, 17) : random.between(-6, -1);
    const Sums sums = sums_of(digits);
    if (std::all_of(sums.begin(), sums.end(), is_legal)) return square_text(sums);
  }
}

/// The variants make each sum wrong by one or two, and then each pair of sums, with its total kept.
std::string each_bad_sum(Random& random) {
  Sums sums = sums_of(distinct_digits(random));
  const std::size_t place = random.next_variant(sums.size());
  const auto [error, partner_error] =
      random.next_variant_of(std::array{std::pair{1, 0}, std::pair{-1, 0}, std::pair{2, 0}, std::pair{-2, 0},
                                        std::pair{1, -1}, std::pair{2, -2}});
  sums[place] += error;
  sums[place ^ 1] += partner_error;
  return square_text(sums);
}

std::string every_square(Random& random) {
  Sums sums{};
  for (std::int64_t& sum : sums) sum = 1 + random.next_variant(judge_square_sums.most);
  return square_text(sums);
}

std::vector<Shape> square_shapes() {
  constexpr std::int64_t pairs = judge_square_sums.most * judge_square_sums.most;
  return {{"solvable", "the sums of a real square", solvable, 12},
          {"one-sum-off", "five sums that fit and one that does not", one_sum_off, 2},
          {"bad-digit", "sums that need a 0, a 10 or a digit twice", bad_digit, 2},
          {"random", "any six sums", any_sums, 3},
          {"outer-digit", "a 1 or a 9 in each place", outer_digit, 16},
          {"each-digit", "each way for one digit alone to be wrong", each_bad_digit, 20},
          {"far-digit", "sums that need a number below 0 or above 10", far_digit, 8},
          {"each-sum", "each way for one sum, or one pair, to be off", each_bad_sum, 36},
          {"every", "each legal input in turn", every_square, 1, pairs * pairs * pairs}};
}

}  // namespace

Problem digit_square_problem() {
  Problem problem = problem_of<DigitSquareFormat>(
      "143a", "Codeforces Help Vasilisa the Wise 2", square_shapes, smaller_numbers,
      fixed_layout({{Field{"top left"}, Field{"top right"}}, {Field{"bottom left"}, Field{"bottom right"}}}));
  problem.limits = {"Codeforces", Seconds(2), 256};
  problem.impossible = "no such square";
  problem.shapes_by_strength = {"one-sum-off", "bad-digit",   "each-digit", "each-sum",
                                "solvable",    "outer-digit", "random",     "every"};
  return problem;
}

}  // namespace lilypad::app
