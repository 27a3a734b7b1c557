#include "judging/compare.hpp"

#include <gtest/gtest.h>

#include <string>
#include <tuple>
#include <vector>

#include "files/files.hpp"
#include "model/judgement.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

app::Judgement compare_silver(const std::string& answer, const std::string& output) {
  const app::Problem& problem = app::default_problem();
  return app::compare(problem, problem.read(app::text_source("1 2 3 4")).input, output, answer);
}

TEST(Compare, TellsHowACountDiffers) {
  using app::Mismatch;
  const std::vector<std::tuple<std::string, std::string, Mismatch>> table{
      {"5", "6", Mismatch::number_of_ways},
      {"2147483653", "5", Mismatch::number_of_ways},
      {"4294967301", "5", Mismatch::equal_in_32_bits},
      {"9223372036854775808", "-9223372036854775808", Mismatch::cut_to_64_bits},
      {"18446744073709551621", "5", Mismatch::cut_to_64_bits},
      {"36893488147419103231", "18446744073709551615", Mismatch::cut_to_64_bits},
      {"36893488147419103231", "-1", Mismatch::cut_to_64_bits},
      {"36893488147419103237", "18446744073709551621", Mismatch::equal_in_64_bits},
      {"5", "18446744073709551621", Mismatch::equal_in_64_bits}};
  for (const auto& [count, found, mismatch] : table)
    EXPECT_EQ(compare_silver("0\n1\n" + count, "0\n1\n" + found).mismatch, mismatch) << count << ' ' << found;
}

TEST(Compare, SaysWhetherTheFirstValueThatDiffersLooksWrapped) {
  using app::Mismatch;
  const std::vector<std::tuple<std::string, std::string, Mismatch, bool>> table{
      {"2\n6\n2", "2\n7\n-9", Mismatch::value, false},
      {"2\n6\n2", "2\n-2\n2", Mismatch::value, true},
      {"2\n6\n4294967298", "2\n6\n2", Mismatch::equal_in_32_bits, true},
      {"2\n6\n2", "-1", Mismatch::false_minus_one, false},
      {"-1", "2\n6\n2", Mismatch::value, false}};
  for (const auto& [answer, output, mismatch, looks_wrapped] : table) {
    const app::Judgement judgement = compare_silver(answer, output);
    EXPECT_EQ(std::tie(judgement.mismatch, judgement.looks_wrapped), std::tie(mismatch, looks_wrapped))
        << output;
  }
}

}  // namespace
}  // namespace lilypad::test
