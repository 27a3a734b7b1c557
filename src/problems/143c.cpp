/// Input: the blocks that remain. Output: the least and the greatest number stolen, on one line.
#include <algorithm>
#include <any>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "generating/numbers.hpp"
#include "lilypad/puzzles/hay_barn.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/random.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "system/units.hpp"

namespace lilypad::app {
namespace {

constexpr std::int64_t judge_hay_blocks = 1000000000;

struct HayBarnFormat {
  template <class Reader>
  static std::int64_t read(Reader& reader) {
    const std::int64_t remaining = reader.integer(
        "the number of blocks", {1, Reader::has_judge_limits ? judge_hay_blocks : max_hay_blocks});
    reader.end_line();
    return remaining;
  }

  static std::string answer(const std::int64_t& remaining) {
    const HayBarnAnswer barns = solve_hay_barn(remaining);
    return std::to_string(barns.least.stolen) + ' ' + std::to_string(barns.greatest.stolen) + '\n';
  }
};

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

std::int64_t most_blocks(const Random& random) {
  const Size size = random.size_or({1, judge_hay_blocks});
  return std::int64_t{size.first} * size.second;
}

std::int64_t any_number(Random& random) {
  return random.scaled_between<std::int64_t>(1, most_blocks(random));
}

bool is_composite(std::int64_t number) {
  for (std::int64_t divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return true;
  }
  return false;
}

/// Returns the greatest prime up to `most`, or 1 if there is none.
std::int64_t prime_up_to(std::int64_t most) {
  while (is_composite(most)) --most;
  return most;
}

/// Returns the square or cube root, rounded down.
std::int64_t root_of(std::int64_t number, int degree) {
  const auto power = [&](std::int64_t base) { return degree == 2 ? base * base : base * base * base; };
  std::int64_t root = 1;
  while (power(root + 1) <= number) ++root;
  return root;
}

std::string prime(Random& random) { return line_of({prime_up_to(any_number(random))}); }

std::string smooth(Random& random) {
  const std::int64_t most = any_number(random);
  std::int64_t number = 1;
  for (std::int64_t factor = 1; number * factor <= most; factor = random.between(2, 13)) number *= factor;
  return line_of({number});
}

std::string cube(Random& random) {
  const std::int64_t root = root_of(any_number(random), 3);
  return line_of({root * root * root});
}

std::string most_hay(Random& random) {
  return line_of({std::max<std::int64_t>(1, most_blocks(random) - random.between(0, 3))});
}

/// With few prime factors, a loop that stops just short of a root misses the only good split. The first
/// variants are at the limit.
std::string near_a_root(Random& random) {
  constexpr std::size_t patterns = 10;
  const std::size_t pattern = random.next_variant(patterns);
  const std::int64_t most = random.next_variant(1000) == 0 ? most_blocks(random) : any_number(random);
  const auto below = [](std::int64_t number) { return prime_up_to(std::max<std::int64_t>(1, number - 1)); };
  const std::int64_t side = prime_up_to(root_of(most, 2));
  const std::int64_t edge = prime_up_to(root_of(most, 3));
  const std::int64_t height = std::min(most, random.between<std::int64_t>(2, 3));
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

/// A number with the most divisors is a product of the first primes, with exponents that never rise.
std::string most_divisors(Random& random) {
  struct Product {
    std::int64_t value;
    int divisors;
    int last_exponent;
  };
  const std::int64_t most = most_blocks(random);
  std::vector<Product> all{{1, 1, std::numeric_limits<int>::max()}};
  std::size_t first = 0;  // The products from this index on have every prime so far.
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
  return line_of({random.next_variant_of(all).value});
}

std::vector<Shape> barn_shapes() {
  return {{"random", "any number", [](Random& random) { return line_of({any_number(random)}); }, 14},
          {"prime", "no way to split it", prime, 4},
          {"smooth", "many divisors", smooth, 16},
          {"cube", "three equal factors", cube, 6},
          {"largest", "at the limit, where the maximum passes 32 bits", most_hay, 4},
          {"roots", "prime factors on or beside a square or cube root", near_a_root, 30},
          {"divisors", "the most divisors", most_divisors, 6},
          {"every", "each legal number in turn, from 1",
           [](Random& random) { return line_of({1 + random.next_variant(most_blocks(random))}); }, 20,
           judge_hay_blocks}};
}

}  // namespace

Problem hay_barn_problem() {
  Problem problem = problem_of<HayBarnFormat>(
      "143c", "Codeforces Help Farmer", barn_shapes, smaller_numbers,
      fixed_layout({{Field{"minimum", Field::Kind::count}, Field{"maximum", Field::Kind::count}}}));
  problem.limits = {"Codeforces", Seconds(1), 256};
  problem.aliases = {"142a"};
  problem.explain = on_input(explain_barn);
  problem.magnitude = [](const Input& input) { return std::any_cast<std::int64_t>(input); };
  problem.size = {"n is at most their product", static_cast<int>(std::sqrt(max_hay_blocks))};
  problem.shapes_by_strength = {"roots", "divisors", "every", "largest", "smooth", "cube", "random", "prime"};
  return problem;
}

}  // namespace lilypad::app
