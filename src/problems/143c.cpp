#include "lilypad/judge/143c.hpp"

#include <cmath>

#include "generating/numbers.hpp"
#include "model/dice.hpp"
#include "problems/table.hpp"

namespace lilypad::app {
namespace {

std::string barn_text(const char* heading, const Barn& barn, std::int64_t remaining) {
  const auto text = [](std::int64_t value) { return std::to_string(value); };
  return heading + text(barn.stolen) + " stolen, with A = " + text(barn.height) +
         ", B = " + text(barn.width) + ", C = " + text(barn.length) + ".\n  Of " +
         text(barn.stolen + remaining) + " blocks, " + text(barn.height - 1) + " x " + text(barn.width - 2) +
         " x " + text(barn.length - 2) + " = " + text(remaining) + " remain.\n";
}

std::string explain_barn(const std::int64_t& remaining) {
  const HayBarnAnswer barns = solve_hay_barn(remaining);
  return barn_text("Minimum: ", barns.least, remaining) + barn_text("Maximum: ", barns.greatest, remaining);
}

std::int64_t most_blocks(const Dice& dice) {
  const Size size = dice.size_or({1, detail::judge_hay_blocks});
  return std::int64_t{size.first} * size.second;
}

std::int64_t any_number(Dice& dice) { return dice.grown<std::int64_t>(1, most_blocks(dice)); }

bool is_composite(std::int64_t number) {
  for (std::int64_t divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return true;
  }
  return false;
}

std::string prime(Dice& dice) {
  std::int64_t number = any_number(dice);
  while (is_composite(number)) --number;
  return line_of({number});
}

std::string smooth(Dice& dice) {
  const std::int64_t most = any_number(dice);
  std::int64_t number = 1;
  for (std::int64_t factor = 1; number * factor <= most; factor = dice.between(2, 13)) number *= factor;
  return line_of({number});
}

std::string cube(Dice& dice) {
  const std::int64_t most = any_number(dice);
  std::int64_t root = 1;
  while ((root + 1) * (root + 1) * (root + 1) <= most) ++root;
  return line_of({root * root * root});
}

std::string most_hay(Dice& dice) {
  return line_of({std::max<std::int64_t>(1, most_blocks(dice) - dice.between(0, 3))});
}

std::vector<Shape> barn_shapes() {
  return {
      {"random", "any number", [](Dice& dice) { return line_of({any_number(dice)}); }},
      {"prime", "no way to split it", prime},
      {"smooth", "many divisors", smooth},
      {"cube", "three equal factors", cube},
      {"largest", "at the limit, where the maximum passes 32 bits", most_hay, Shape::Scale::always_large}};
}

}  // namespace

Problem hay_barn_problem() {
  Problem problem = problem_of<detail::HayBarnJudge>("143c", "Codeforces Help Farmer");
  problem.aliases = {"142a"};
  problem.parse_answer =
      laid_out_as({{Field{"minimum", Field::Kind::count}, Field{"maximum", Field::Kind::count}}});
  problem.explain = on_input(explain_barn);
  problem.shapes = barn_shapes;
  problem.size = {"n is at most their product", static_cast<int>(std::sqrt(max_hay_blocks))};
  problem.simplify = smaller_numbers;
  return problem;
}

}  // namespace lilypad::app
