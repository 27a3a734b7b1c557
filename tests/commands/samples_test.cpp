/// The samples are a small test set with right answers, which catches every known mistake.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <istream>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "helpers/shell.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/puzzles/special_points.hpp"
#include "oracles/ponds.hpp"
#include "oracles/puzzles.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

namespace fs = std::filesystem;

/// Returns the inputs in the problem's folder of samples, with the shortest first.
std::vector<fs::path> inputs_by_size(const std::string& problem) {
  std::vector<fs::path> inputs;
  for (const fs::path& input : samples_of(problem)) {
    if (input.parent_path().parent_path().filename() == "samples") inputs.push_back(input);
  }
  std::stable_sort(inputs.begin(), inputs.end(), [](const fs::path& one, const fs::path& other) {
    return fs::file_size(one) < fs::file_size(other);
  });
  return inputs;
}

class KnownMistake : public Shell, public testing::WithParamInterface<std::string> {};

TEST_P(KnownMistake, GetsAWrongAnswerOnSomeSample) {
  const std::string& name = GetParam();
  // Judges accept a 64-bit count, so only the cases that --skip overflow leaves out may show it.
  const std::string skip = name == "silver_count_in_64_bits" ? "" : " --skip overflow";
  const auto shows_mistake = [&](const fs::path& input) {
    const std::string call = "lilypad test --time-limit 60 " + shell_word(input) + skip;
    return app::contains(run(call + " -- " + wrong_program(name)).output, ".in: wrong answer");
  };
  // A wrong program may never end on a large case, so the search stops at the first case that shows it.
  const std::vector<fs::path> inputs = inputs_by_size(name.substr(0, name.find('_')));
  EXPECT_TRUE(std::any_of(inputs.begin(), inputs.end(), shows_mistake)) << "add a sample for this mistake";
}

INSTANTIATE_TEST_SUITE_P(Each, KnownMistake, testing::ValuesIn(wrong_programs()),
                         [](const auto& test) { return test.param; });

int next_number(std::istream& input) {
  int number = 0;
  input >> number;
  return number;
}

Point next_point(std::istream& input) { return {next_number(input), next_number(input)}; }

std::vector<Point> next_points(std::istream& input, int offset) {
  std::vector<Point> points(static_cast<std::size_t>(next_number(input)));
  for (Point& point : points) point = {next_number(input) + offset, next_number(input) + offset};
  return points;
}

Pond next_pond(std::istream& input, Point size) {
  std::vector<Cell> cells(static_cast<std::size_t>(size.x * size.y));
  for (Cell& cell : cells) cell = static_cast<Cell>(next_number(input));
  return {size.x, size.y, cells};
}

/// An oracle returns the answer's text, or nothing if the input is too large for it.
using OracleAnswer = std::optional<std::string>;

OracleAnswer line_with(std::int64_t number) { return std::to_string(number) + '\n'; }

OracleAnswer bronze_by_oracle(std::istream& input) {
  const Point size = next_point(input);
  const Point jump = next_point(input);
  return bronze_oracle(next_pond(input, size), jump.x, jump.y);
}

OracleAnswer steps_by_oracle(std::istream& input) {
  const Point start = next_point(input);
  const Point target = next_point(input);
  if (target.x < start.x || target.y < start.y) return "-1\n";
  return line_with(std::int64_t{target.x} - start.x + target.y - start.y -
                   most_diagonals(start, target, next_points(input, 0)));
}

OracleAnswer metro_by_oracle(std::istream& input) {
  const Point size = next_point(input);
  const int crossed = most_diagonals({0, 0}, size, next_points(input, -1));
  return line_with(std::lround(100 * (size.x + size.y + crossed * (std::sqrt(2.0) - 2))));
}

OracleAnswer square_by_oracle(std::istream& input) {
  static const std::map<SixSums, int> squares = all_squares();
  SixSums sums{};
  for (int& sum : sums) sum = next_number(input);
  if (squares.count(sums) == 0) return "-1\n";
  const std::string digits = std::to_string(squares.at(sums));
  return std::string{digits[0], ' ', digits[1], '\n', digits[2], ' ', digits[3], '\n'};
}

OracleAnswer money_by_oracle(std::istream& input) {
  std::string number;
  input >> number;
  const bool negative = number[0] == '-';
  if (number.find('.') == std::string::npos) number += '.';
  const std::size_t point = number.find('.');
  if (point > 15) return std::nullopt;
  const std::string ten_thousandths = (number + "0000").erase(point, 1).substr(0, point + 4);
  return money_oracle(negative, std::stoull(ten_thousandths.substr(negative ? 1 : 0)));
}

OracleAnswer barn_by_oracle(std::istream& input) {
  const auto [least, greatest] = hay_barn_oracle_for_one(next_number(input));
  return std::to_string(least) + ' ' + std::to_string(greatest) + '\n';
}

OracleAnswer knights_by_oracle(std::istream& input) {
  const Point board = next_point(input);
  return board.x * board.y > 2000 ? std::nullopt : line_with(knights_oracle(board.x, board.y));
}

/// This gives only the first line, as any layout with that many pieces is right.
OracleAnswer packing_by_oracle(std::istream& input) {
  const Point board = next_point(input);
  return board.x * board.y > 42 ? std::nullopt : line_with(packing_oracle(board.x, board.y));
}

const std::map<std::string, std::function<OracleAnswer(std::istream&)>> oracles{
    {"silver", [](std::istream& input) { return silver_oracle(next_pond(input, next_point(input))); }},
    {"gold", [](std::istream& input) { return gold_oracle_by_pairs(next_pond(input, next_point(input))); }},
    {"bronze", bronze_by_oracle},
    {"steps", steps_by_oracle},
    {"metro", metro_by_oracle},
    {"143a", square_by_oracle},
    {"143b", money_by_oracle},
    {"143c", barn_by_oracle},
    {"143d", knights_by_oracle},
    {"143e", packing_by_oracle}};

class SampleSet : public testing::TestWithParam<std::string> {
 protected:
  const std::vector<fs::path> inputs = inputs_by_size(GetParam());
};

TEST_P(SampleSet, IsSmallAndHasNoInputTwice) {
  std::set<std::string> texts;
  for (const fs::path& input : inputs) EXPECT_TRUE(texts.insert(contents(input)).second) << input;
  EXPECT_LE(texts.size(), 40U);
}

TEST_P(SampleSet, HasTheOraclesAnswers) {
  std::size_t checked = 0;
  for (const fs::path& file : inputs) {
    std::istringstream input(contents(file));
    const OracleAnswer expected = oracles.at(GetParam())(input);
    if (!expected) continue;
    const std::string answer = contents(fs::path(file).replace_extension(".out"));
    EXPECT_EQ(GetParam() == "143e" ? answer.substr(0, answer.find('\n') + 1) : answer, *expected) << file;
    ++checked;
  }
  EXPECT_GT(2 * checked, inputs.size());
}

INSTANTIATE_TEST_SUITE_P(Each, SampleSet, testing::ValuesIn(problem_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace lilypad::test
