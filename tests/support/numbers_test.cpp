#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "lilypad/pond/tiled/block_list.hpp"
#include "lilypad/pond/tiled/count_table.hpp"
#include "lilypad/support/natural.hpp"
#include "oracles/decimal.hpp"

namespace lilypad::test {
namespace {

TEST(Natural, PrintsAroundALimb) {
  for (const std::uint64_t value :
       {0ULL, 1ULL, 999999999999999ULL, 1000000000000000ULL, 1000000000000007ULL, ~0ULL}) {
    EXPECT_EQ(Natural(value).to_string(), std::to_string(value));
    EXPECT_EQ(Natural(value).digits(), std::to_string(value).size());
  }
  std::ostringstream stream;
  stream << Natural() << ' ' << Natural(42);
  EXPECT_EQ(stream.str(), "0 42");
}

TEST(Natural, AddsToKnownValues) {
  Natural power(1);
  for (int doubling = 0; doubling < 128; ++doubling) power += power;
  EXPECT_EQ(power.to_string(), "340282366920938463463374607431768211456");

  Natural fibonacci;
  Natural next(1);
  for (int step = 0; step < 300; ++step) std::swap(fibonacci += next, next);
  EXPECT_EQ(fibonacci.to_string(), "222232244629420445529739893461909967206666939096499764990979600");
}

TEST(Natural, CarriesThroughEveryLimb) {
  Natural nines;
  for (int digit = 0; digit < 45; ++digit) {
    const Natural once = nines;
    for (int time = 1; time < 10; ++time) nines += once;
    nines += Natural(9);
  }
  EXPECT_EQ(nines.to_string(), std::string(45, '9'));
  EXPECT_EQ((nines += Natural(1)).to_string(), '1' + std::string(45, '0'));
}

TEST(Natural, ComparesAndAddsAsIntegersDo) {
  const std::vector<std::uint64_t> values{0, 5, 999999999999999, 1000000000000005, 2000000000000000};
  for (const std::uint64_t left : values) {
    for (const std::uint64_t right : values) {
      EXPECT_EQ(Natural(left) < Natural(right), left < right);
      EXPECT_EQ(Natural(left) == Natural(right), left == right);
      EXPECT_EQ(Natural(left) != Natural(right), left != right);
      EXPECT_EQ(Natural(left) > Natural(right), left > right);
      EXPECT_EQ(Natural(left) <= Natural(right), left <= right);
      EXPECT_EQ(Natural(left) >= Natural(right), left >= right);
      EXPECT_EQ(Natural(left) + Natural(right), Natural(left + right));
    }
  }
}

TEST(CountTable, NeverOverflowsBetweenCarries) {
  for (std::size_t terms = 1; terms <= 8; ++terms) {
    detail::CountTable table(max_count_digits);
    detail::Terms sum{{}, static_cast<std::uint32_t>(terms)};
    std::fill_n(sum.slots.begin(), terms, 1);
    std::string expected = "1";
    for (int step = 0; step < 300; ++step) {
      table.advance({sum});
      const std::string once = expected;
      for (std::size_t term = 1; term < terms; ++term) expected = decimal_sum(expected, once);
    }
    EXPECT_EQ(table.count(1).to_string(), expected) << terms << " terms";
  }
}

TEST(CountTable, RefusesSoonAfterTheLimitIsPassed) {
  detail::CountTable table(30);
  const auto double_it = [&](int times) {
    for (; times > 0; --times) table.advance({{{1, 1}, 2}});
  };
  double_it(99);
  EXPECT_EQ(table.count(1).digits(), 30U);
  EXPECT_THROW(double_it(20), CountTooLarge);
}

TEST(BlockList, KeepsIndicesAcrossBlocksAndFreeing) {
  std::vector<int> items(10000);
  std::iota(items.begin(), items.end(), 0);
  detail::BlockList<int> list;
  list.append(items.data(), items.data() + 1);
  list.append(items.data() + 1, items.data() + 9999);
  list.push_back(items.back());
  ASSERT_EQ(list.size(), items.size());
  for (std::size_t index = 0; index < items.size(); ++index) {
    list.free_before(index);
    ASSERT_EQ(list[index], items[index]);
  }
}

}  // namespace
}  // namespace lilypad::test
