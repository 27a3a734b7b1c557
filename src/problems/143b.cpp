/// Input: a decimal number. Output: the amount, such as $1,234.50, in brackets if it had a minus.
#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "generating/numbers.hpp"
#include "lilypad/puzzles/money.hpp"
#include "model/answer.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

constexpr std::size_t judge_number_length = 100;
constexpr std::size_t solver_number_length = 1000000;

struct MoneyFormat {
  template <class Reader>
  static std::string read(Reader& reader) {
    std::string number = reader.word("a decimal number",
                                     Reader::has_judge_limits ? judge_number_length : solver_number_length);
    if (!detail::is_decimal(number))
      reader.reject("a decimal number such as -1234.5, with no plus or leading zero");
    if (Reader::has_judge_limits && number[0] == '-' &&
        number.find_first_not_of("-0.") == std::string::npos) {
      reader.reject("no minus on a zero");
    }
    reader.end_line();
    return number;
  }

  static std::string answer(const std::string& number) {
    const MoneyAnswer money = solve_money(number);
    const std::string amount = '$' + money.dollars + '.' + money.cents;
    return (money.negative ? '(' + amount + ')' : amount) + '\n';
  }
};

constexpr int longest_length = judge_number_length;

/// Returns the numbers of digits before and after the point.
Size any_lengths(Random& random) {
  return random.size_or(
      {random.scaled_between(1, longest_length / 2), random.scaled_between(0, longest_length / 2 - 2)});
}

std::string any_digits(Random& random, int count, std::string_view alphabet = "0123456789") {
  std::string text;
  while (static_cast<int>(text.size()) < count) text += random.one_of(alphabet);
  return text;
}

std::string amount(Random& random, Size lengths, std::string_view alphabet = "0123456789") {
  std::string text = any_digits(random, lengths.first, alphabet);
  if (text.size() > 1 && text[0] == '0') text[0] = '1';
  if (lengths.second > 0) text += '.' + any_digits(random, lengths.second, alphabet);
  const bool negative = text.find_first_not_of("0.") != std::string::npos && random.chance(50);
  return (negative ? "-" : "") + text + '\n';
}

std::string under_a_cent(Random& random) {
  const int decimals = std::max(3, any_lengths(random).second);
  return "-0.00" + any_digits(random, decimals - 3) + "7\n";
}

std::string full_groups(Random& random) {
  return amount(random,
                random.size_or({3 * random.scaled_between(1, longest_length / 3 - 1), random.between(0, 2)}));
}

std::string longest_number(Random& random) {
  const int decimals = random.one_of(std::array{0, 1, longest_length / 2, longest_length - 3});
  return amount(random, random.size_or({longest_length - 1 - (decimals == 0 ? 0 : decimals + 1), decimals}));
}

/// Puts a minus before the digits if `negative` is set and they are not zero.
std::string signed_amount(std::string digits, bool negative) {
  if (digits[0] == '-') digits.erase(0, 1);
  return negative && digits.find_first_not_of("0.\n") != std::string::npos ? '-' + digits : digits;
}

std::string short_amount(Random& random) {
  const bool negative = random.next_variant(2) == 1;
  const int decimals = random.next_variant(4);
  return signed_amount(amount(random, random.size_or({1 + random.next_variant(5), decimals})), negative);
}

std::string no_dollars(Random& random) {
  const bool negative = random.next_variant(2) == 1;
  const std::string digit = any_digits(random, 1, "123456789");
  const std::array<std::string, 7> ends{
      "", ".0", '.' + digit, ".0" + digit, '.' + digit + '0', ".00" + digit, ".000"};
  return signed_amount('0' + random.next_variant_of(ends) + '\n', negative);
}

/// The number has the greatest legal length, which counts the sign and the point.
std::string full_length(Random& random) {
  const bool negative = random.next_variant(2) == 1;
  const int room = longest_length - (negative ? 1 : 0);
  const int decimals = random.next_variant_of(std::array{0, 1, 2, 3, room - 2});
  const Size lengths = random.size_or({room - (decimals == 0 ? 0 : decimals + 1), decimals});
  return signed_amount(amount(random, lengths, "123456789"), negative);
}

std::vector<Shape> money_shapes() {
  return {{"random", "any digits", [](Random& random) { return amount(random, any_lengths(random)); }, 12},
          {"nines", "digits that rounding would carry through",
           [](Random& random) { return amount(random, any_lengths(random), "9"); }, 5},
          {"zeros", "mostly zeros",
           [](Random& random) { return amount(random, any_lengths(random), "00001"); }, 9},
          {"under-a-cent", "a negative amount that shows as zero", under_a_cent, 2},
          {"groups", "whole groups of three digits", full_groups, 8},
          {"longest", "as long as the judge allows, or one short", longest_number, 3},
          {"short", "each sign with each small number of digits and decimals", short_amount, 40},
          {"no-dollars", "each kind of amount under a dollar", no_dollars, 11},
          {"full", "every character used, with the point at either end", full_length, 10}};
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

/// An amount has a dollar sign, which keeps an input from being taken for an answer file.
std::vector<Value> parse_amount(const Input& /*input*/, const Lines& lines) {
  std::vector<Value> values = parse_values(lines, {{Field{"amount", Field::Kind::word}}});
  if (!contains(values[0].text, "$"))
    throw AnswerError(Verdict::wrong_answer, "amount: expected a $ in it, found " + quote(values[0].text));
  return values;
}

}  // namespace

Problem money_problem() {
  Problem problem = problem_of<MoneyFormat>("143b", "Codeforces Help Kingdom of Far Far Away 2", money_shapes,
                                            simplify_money, parse_amount);
  problem.limits = {"Codeforces", Seconds(2), 256};
  problem.size = {"digits before x after the point", solver_number_length / 2 - 1};
  problem.shapes_by_strength = {"full",   "longest", "under-a-cent", "groups",    "nines",
                                "random", "zeros",   "short",        "no-dollars"};
  return problem;
}

}  // namespace lilypad::app
