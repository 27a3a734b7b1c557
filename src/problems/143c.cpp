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

/// The greatest up to `most`, or 1 if there is none.
std::int64_t prime_up_to(std::int64_t most) {
  while (is_composite(most)) --most;
  return most;
}

/// Rounded down.
std::int64_t root_of(std::int64_t number, int degree) {
  const auto power = [&](std::int64_t base) { return degree == 2 ? base * base : base * base * base; };
  std::int64_t root = 1;
  while (power(root + 1) <= number) ++root;
  return root;
}

std::string prime(Dice& dice) { return line_of({prime_up_to(any_number(dice))}); }

std::string smooth(Dice& dice) {
  const std::int64_t most = any_number(dice);
  std::int64_t number = 1;
  for (std::int64_t factor = 1; number * factor <= most; factor = dice.between(2, 13)) number *= factor;
  return line_of({number});
}

std::string cube(Dice& dice) {
  const std::int64_t root = root_of(any_number(dice), 3);
  return line_of({root * root * root});
}

std::string most_hay(Dice& dice) {
  return line_of({std::max<std::int64_t>(1, most_blocks(dice) - dice.between(0, 3))});
}

/// With few prime factors, a loop that stops just short of a root misses the only good split. The first
/// turns are at the limit.
std::string on_a_root(Dice& dice) {
  constexpr std::size_t patterns = 10;
  const std::size_t pattern = dice.in_turn(patterns);
  const std::int64_t most = dice.in_turn(1000) == 0 ? most_blocks(dice) : any_number(dice);
  const auto below = [](std::int64_t number) { return prime_up_to(std::max<std::int64_t>(1, number - 1)); };
  const std::int64_t side = prime_up_to(root_of(most, 2));
  const std::int64_t edge = prime_up_to(root_of(most, 3));
  const std::int64_t height = std::min(most, dice.between<std::int64_t>(2, 3));
  const std::int64_t wall = prime_up_to(root_of(most / height, 2));
  const std::array<std::int64_t, patterns> numbers{prime_up_to(most),
                                                   height * prime_up_to(most / height),
                                                   side * side,
                                                   side * below(side),
                                                   height * wall * wall,
                                                   edge * edge * edge,
                                                   edge * edge * below(edge),
                                                   edge * below(edge) * below(edge),
                                                   edge * below(edge) * below(below(edge)),
                                                   edge * edge * prime_up_to(most / (edge * edge))};
  return line_of({numbers[pattern]});
}

/// Such a number is a product of the first primes, with exponents that never rise.
std::string most_divisors(Dice& dice) {
  struct Product {
    std::int64_t value;
    int divisors;
    int last_exponent;
  };
  const std::int64_t most = most_blocks(dice);
  std::vector<Product> all{{1, 1, std::numeric_limits<int>::max()}};
  std::size_t first = 0;  // Of those that have every prime so far.
  for (std::int64_t factor = 2; first < all.size(); ++factor) {
    if (is_composite(factor)) continue;
    for (const std::size_t end = all.size(); first < end; ++first) {
      const Product base = all[first];
      std::int64_t value = base.value;
      for (int exponent = 1; exponent <= base.last_exponent && (value *= factor) <= most; ++exponent) {
        all.push_back({value, base.divisors * (exponent + 1), exponent});
      }
    }
  }
  std::stable_sort(all.begin(), all.end(),
                   [](const Product& one, const Product& other) { return one.divisors > other.divisors; });
  return line_of({dice.next_of(all).value});
}

std::vector<Shape> barn_shapes() {
  return {{"random", "any number", [](Dice& dice) { return line_of({any_number(dice)}); }, 14},
          {"prime", "no way to split it", prime, 4},
          {"smooth", "many divisors", smooth, 16},
          {"cube", "three equal factors", cube, 6},
          {"largest", "at the limit, where the maximum passes 32 bits", most_hay, 4},
          {"roots", "prime factors on or beside a square or cube root", on_a_root, 30},
          {"divisors", "the most divisors", most_divisors, 6},
          {"every", "each legal number in turn, from 1",
           [](Dice& dice) { return line_of({1 + dice.in_turn(most_blocks(dice))}); }, 20,
           detail::judge_hay_blocks}};
}

}  // namespace

Problem hay_barn_problem() {
  Problem problem = problem_of<detail::HayBarnJudge>("143c", "Codeforces Help Farmer");
  problem.limits = {"Codeforces", Seconds(1), 256};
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
