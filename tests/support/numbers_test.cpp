#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "helpers/ponds.hpp"
#include "lilypad/pond/tiled/block_list.hpp"
#include "lilypad/pond/tiled/count_table.hpp"
#include "lilypad/pond/tiled/product_sum.hpp"
#include "lilypad/support/natural.hpp"
#include "oracles/decimal.hpp"

namespace lilypad::test {
namespace {

TEST(Natural, PrintsAroundAChunk) {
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

TEST(Natural, CarriesThroughEveryChunk) {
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

std::string decimal_of(const detail::HalfLimbs& halves) {
  std::string text = "0";
  for (auto half = halves.rbegin(); half != halves.rend(); ++half)
    text =
        decimal_sum(decimal_product(text, std::to_string(detail::half_limb_mask + 1)), std::to_string(*half));
  return text;
}

TEST(ProductSum, MatchesDecimalMultiplication) {
  Engine engine(31);
  const auto any_number = [&] {
    detail::HalfLimbs halves(static_cast<std::size_t>(pick(engine, 0, 12)));
    constexpr auto most = static_cast<int>(detail::half_limb_mask);
    for (std::uint32_t& half : halves)
      half = static_cast<std::uint32_t>(std::clamp(pick(engine, -most, 2 * most), 0, most));
    return halves;
  };
  for (int trial = 0; trial < 200; ++trial) {
    detail::ProductSum sum;
    std::string expected = "0";
    std::string terms;
    for (int term = pick(engine, 0, 4); term > 0; --term) {
      const detail::HalfLimbs left = any_number();
      const detail::HalfLimbs right = any_number();
      sum.add(left, right);
      expected = decimal_sum(expected, decimal_product(decimal_of(left), decimal_of(right)));
      terms += " + " + decimal_of(left) + " x " + decimal_of(right);
    }
    ASSERT_EQ(sum.total().to_string(), expected) << terms;
  }
}

TEST(ProductSum, NeverOverflowsBetweenCarries) {
  const detail::HalfLimbs largest(40, detail::half_limb_mask);
  detail::ProductSum sum;
  for (int term = 0; term < 1000; ++term) sum.add(largest, largest);
  EXPECT_EQ(sum.total().to_string(), decimal_product(decimal_of(largest), decimal_of(largest)) + "000");
}

TEST(CountTable, NeverOverflowsBetweenCarries) {
  for (std::size_t terms = 1; terms <= 8; ++terms) {
    detail::CountTable table;
    detail::Terms sum{{}, static_cast<std::uint32_t>(terms)};
    std::fill_n(sum.slots.begin(), terms, 1);
    std::string expected = "1";
    for (int step = 0; step < 300; ++step) {
      table.advance({sum});
      const std::string once = expected;
      for (std::size_t term = 1; term < terms; ++term) expected = decimal_sum(expected, once);
    }
    EXPECT_EQ(decimal_of(table.count(1)), expected) << terms << " terms";
  }
}

TEST(CountTable, BoundsItsLargestAndSmallestCountsFromBelow) {
  detail::CountTable table;
  table.advance({{{1}, 1}, {{1}, 1}});
  for (std::uint64_t bits = 1; bits <= 600; ++bits) {
    // The first count doubles at every step, and the second at every other one.
    table.advance({{{1, 1}, 2}, bits % 2 == 0 ? detail::Terms{{2, 2}, 2} : detail::Terms{{2}, 1}});
    ASSERT_LT(bits - table.bits_in_largest(), 64U) << bits;
    ASSERT_LT(bits / 2 - table.bits_in_smallest(), 64U) << bits;
  }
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
