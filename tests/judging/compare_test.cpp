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
  return app::compare(problem, app::read_input(problem, app::text_source("1 2 3 4")).input, output, answer);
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

TEST(Compare, MeasuresTheFirstValueThatDiffers) {
  using app::Mismatch;
  const std::vector<std::tuple<std::string, std::string, Mismatch, double, bool>> table{
      {"2\n6\n2", "2\n4294967302\n9", Mismatch::value, 4294967296, false},
      {"2\n6\n2", "2\n-1\n2", Mismatch::value, -7, false},
      {"2\n6\n2", "2\n-2\n2", Mismatch::value, -8, true},
      {"2\n6\n2", "-1", Mismatch::false_minus_one, -3, false},
      {"-1", "2\n6\n2", Mismatch::missed_minus_one, 3, false}};
  for (const auto& [answer, output, mismatch, difference, is_negative] : table) {
    const app::Judgement judgement = compare_silver(answer, output);
    EXPECT_EQ(std::tie(judgement.mismatch, judgement.difference, judgement.found_negative),
              std::tie(mismatch, difference, is_negative))
        << output;
  }
}

}  // namespace
}  // namespace lilypad::test
