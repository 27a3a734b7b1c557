/// Input: a decimal number. Output: the amount, such as $1,234.50, in brackets if it had a minus.
#pragma once

#include <cstddef>
#include <string>

#include "lilypad/puzzles/money.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

constexpr std::size_t judge_number_length = 100;
constexpr std::size_t solver_number_length = 1000000;

struct MoneyFormat {
  template <class Reader>
  static std::string read(Reader& reader, Limits limits) {
    const bool judge = limits == Limits::judge;
    std::string number = reader.word("a decimal number", judge ? judge_number_length : solver_number_length);
    if (!is_decimal(number)) reader.reject("a decimal number such as -1234.5, with no plus or leading zero");
    if (judge && number[0] == '-' && number.find_first_not_of("-0.") == std::string::npos) {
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

}  // namespace detail
}  // namespace lilypad
