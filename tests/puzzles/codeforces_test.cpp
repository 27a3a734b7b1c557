#include <gtest/gtest.h>

#include <climits>
#include <cstddef>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "helpers/ponds.hpp"
#include "lilypad/lilypad.hpp"
#include "oracles/puzzles.hpp"
#include "problems/table.hpp"
#include "reading/grid_format.hpp"

namespace lilypad::test {
namespace {

int square_for(const SixSums& sums) {
  const DigitSquareAnswer square = solve_digit_square({sums[0], sums[1], sums[2], sums[3], sums[4], sums[5]});
  return square.exists
             ? 1000 * square.top_left + 100 * square.top_right + 10 * square.bottom_left + square.bottom_right
             : 0;
}

TEST(DigitSquare, FindsEverySquareAndNoOtherWithinTheJudgesLimits) {
  const std::map<SixSums, int> squares = all_squares();
  ASSERT_EQ(squares.size(), 3024U);
  for (const auto& [sums, number] : squares) ASSERT_EQ(square_for(sums), number);
  for (int code = 0; code < 64000000; ++code) {
    const SixSums sums{code % 20 + 1,        code / 20 % 20 + 1,     code / 400 % 20 + 1,
                       code / 8000 % 20 + 1, code / 160000 % 20 + 1, code / 3200000 + 1};
    if (square_for(sums) != 0) {
      ASSERT_EQ(squares.count(sums), 1U) << testing::PrintToString(sums);
    }
  }
  EXPECT_EQ(square_for({INT_MAX, INT_MIN, INT_MAX, INT_MIN, INT_MAX, INT_MIN}), 0);
}

TEST(Money, MatchesArithmetic) {
  Engine engine(6);
  for (int trial = 0; trial < 20000; ++trial) {
    const std::uint64_t bits = engine();
    const std::uint64_t value = bits >> (engine() % 64);
    const bool negative = engine() % 2 == 0;
    std::string number = (negative ? "-" : "") + std::to_string(value / 10000) + '.' +
                         std::to_string(10000 + value % 10000).substr(1);
    number.erase(number.find_last_not_of('0') + 1);
    if (number.back() == '.') number.pop_back();
    ASSERT_EQ(app::find_problem("143b")->answer(number), money_oracle(negative, value)) << number;
  }
}

TEST(Money, RejectsOtherText) {
  for (const char* text :
       {"", "-", ".5", "5.", "-.5", "01", "-00", "+1", "1e5", "1.2.3", "1,000", "--1", "1 "}) {
    EXPECT_THROW(solve_money(text), std::invalid_argument) << text;
  }
}

TEST(HayBarn, MatchesBruteForce) {
  const auto losses = hay_barn_oracle(20000);
  for (int remaining = 1; remaining <= 20000; ++remaining) {
    const HayBarnAnswer barns = solve_hay_barn(remaining);
    ASSERT_EQ(std::pair(barns.least.stolen, barns.greatest.stolen),
              losses[static_cast<std::size_t>(remaining)])
        << remaining;
    for (const Barn& barn : {barns.least, barns.greatest}) {
      ASSERT_EQ((barn.height - 1) * (barn.width - 2) * (barn.length - 2), remaining);
      ASSERT_EQ(barn.height * barn.width * barn.length - barn.stolen, remaining);
    }
  }
}

TEST(Knights, MatchBipartiteMatching) {
  for (int rows = 1; rows <= 12; ++rows) {
    for (int columns = 1; columns <= 14; ++columns) {
      EXPECT_EQ(solve_knights(rows, columns).knights, knights_oracle(rows, columns))
          << rows << 'x' << columns;
    }
  }
}

int packed(int rows, int columns) {
  return pieces_in(app::find_problem("143e")->answer(app::GridSize{rows, columns}), rows, columns);
}

TEST(Packing, MatchesExhaustiveSearch) {
  for (int rows = 1; rows <= 12; ++rows) {
    for (int columns = 1; columns <= 12 && rows * columns <= 42; ++columns) {
      EXPECT_EQ(packed(rows, columns), packing_oracle(rows, columns)) << rows << 'x' << columns;
    }
  }
}

TEST(Packing, MatchesTheKnownCounts) {
  // For each number of rows from three, the list runs from the square board to twelve columns.
  const std::vector<std::vector<int>> counts{{1, 1, 2, 2, 3, 3, 4, 4, 5, 5},
                                             {2, 2, 3, 4, 4, 5, 6, 6, 7},
                                             {4, 4, 5, 6, 7, 8, 9, 10},
                                             {5, 6, 7, 8, 9, 10, 11},
                                             {8, 9, 10, 11, 12, 14},
                                             {10, 12, 13, 14, 16},
                                             {13, 15, 16, 18},
                                             {17, 19, 20},
                                             {21, 23},
                                             {25}};
  int shorter = 3;
  for (const std::vector<int>& line : counts) {
    int longer = shorter;
    for (const int count : line) {
      EXPECT_EQ(packed(shorter, longer), count) << shorter << 'x' << longer;
      EXPECT_EQ(packed(longer, shorter), count) << longer << 'x' << shorter;
      ++longer;
    }
    ++shorter;
  }
}

TEST(Puzzles, RejectValuesPastTheLimits) {
  EXPECT_THROW(solve_hay_barn(0), std::invalid_argument);
  EXPECT_THROW(solve_hay_barn(max_hay_blocks + 1), std::invalid_argument);
  EXPECT_THROW(solve_knights(1, 0), std::invalid_argument);
  EXPECT_THROW(solve_knights(max_knights_side + 1, 1), std::invalid_argument);
  EXPECT_THROW(solve_t_packing(0, 1), std::invalid_argument);
  EXPECT_THROW(solve_t_packing(1, max_packing_side + 1), std::invalid_argument);
}

}  // namespace
}  // namespace lilypad::test
