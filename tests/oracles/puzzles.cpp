#include "oracles/puzzles.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "lilypad/puzzles/special_points.hpp"

namespace lilypad::test {
namespace {

using Cells = std::bitset<144>;

std::vector<Cells> placements(int rows, int columns) {
  std::vector<Cells> all;
  for (int corner = 0; corner < rows * columns; ++corner) {
    if (corner / columns + 3 > rows || corner % columns + 3 > columns) continue;
    for (const char* picture : {"###.#..#.", ".#..#.###", "#..####..", "..####..#"}) {
      Cells cells;
      for (int index = 0; index < 9; ++index) {
        const int cell = corner + index / 3 * columns + index % 3;
        cells[static_cast<std::size_t>(cell)] = picture[index] == '#';
      }
      all.push_back(cells);
    }
  }
  return all;
}

}  // namespace

double cheapest_way(Point target, const std::vector<Point>& special, double diagonal_cost) {
  std::map<std::pair<int, int>, double> costs{{{0, 0}, 0}};
  const auto offer = [&](int x, int y, double cost) {
    double& known = costs.try_emplace({x, y}, cost).first->second;
    known = std::min(known, cost);
  };
  for (int x = 0; x <= target.x; ++x) {
    for (int y = 0; y <= target.y; ++y) {
      const double cost = costs.at({x, y});
      offer(x + 1, y, cost + 1);
      offer(x, y + 1, cost + 1);
      for (const Point point : special) {
        if (point.x == x && point.y == y) offer(x + 1, y + 1, cost + diagonal_cost);
      }
    }
  }
  return costs.at({target.x, target.y});
}

int most_diagonals(Point start, Point target, const std::vector<Point>& special) {
  std::vector<Point> moved = special;
  for (int Point::*const axis : {&Point::x, &Point::y}) {
    std::set<int> lines{start.*axis, target.*axis};
    for (const Point point : special) lines.insert(point.*axis);
    const auto from_start = [&](int line) {
      return static_cast<int>(std::distance(lines.begin(), lines.find(line)) -
                              std::distance(lines.begin(), lines.find(start.*axis)));
    };
    target.*axis = from_start(target.*axis);
    for (Point& point : moved) point.*axis = from_start(point.*axis);
  }
  return target.x + target.y - static_cast<int>(cheapest_way(target, moved, 1));
}

std::map<SixSums, int> all_squares() {
  std::map<SixSums, int> squares;
  for (int number = 1111; number <= 9999; ++number) {
    const std::array<int, 4> at{number / 1000, number / 100 % 10, number / 10 % 10, number % 10};
    if (std::set<int>{0, at[0], at[1], at[2], at[3]}.size() != 5) continue;
    squares[{at[0] + at[1], at[2] + at[3], at[0] + at[2], at[1] + at[3], at[0] + at[3], at[1] + at[2]}] =
        number;
  }
  return squares;
}

std::string money_oracle(bool negative, std::uint64_t ten_thousandths) {
  std::string text = '.' + std::to_string(100 + ten_thousandths / 100 % 100).substr(1);
  std::uint64_t dollars = ten_thousandths / 10000;
  for (; dollars >= 1000; dollars /= 1000)
    text.insert(0, ',' + std::to_string(1000 + dollars % 1000).substr(1));
  return (negative ? "($" : "$") + std::to_string(dollars) + text + (negative ? ")\n" : "\n");
}

std::vector<std::pair<std::int64_t, std::int64_t>> hay_barn_oracle(int most_remaining) {
  std::vector<std::pair<std::int64_t, std::int64_t>> losses(static_cast<std::size_t>(most_remaining) + 1,
                                                            {1 << 30, 0});
  for (std::int64_t height = 2; height - 1 <= most_remaining; ++height) {
    for (std::int64_t width = 3; (height - 1) * (width - 2) <= most_remaining; ++width) {
      for (std::int64_t length = 3;; ++length) {
        const std::int64_t remaining = (height - 1) * (width - 2) * (length - 2);
        if (remaining > most_remaining) break;
        auto& [least, greatest] = losses[static_cast<std::size_t>(remaining)];
        least = std::min(least, height * width * length - remaining);
        greatest = std::max(greatest, height * width * length - remaining);
      }
    }
  }
  return losses;
}

std::pair<std::int64_t, std::int64_t> hay_barn_oracle_for_one(std::int64_t remaining) {
  std::set<std::int64_t> losses;
  for (std::int64_t small = 1; small * small * small <= remaining; ++small) {
    for (std::int64_t middle = small; small * middle * middle <= remaining; ++middle) {
      if (remaining % (small * middle) != 0) continue;
      std::array sides{small, middle, remaining / (small * middle)};
      do {
        losses.insert((sides[0] + 1) * (sides[1] + 2) * (sides[2] + 2) - remaining);
      } while (std::next_permutation(sides.begin(), sides.end()));
    }
  }
  return {*losses.begin(), *losses.rbegin()};
}

int knights_oracle(int rows, int columns) {
  std::map<int, int> partner;
  std::map<int, bool> seen;
  const std::function<bool(int)> augment = [&](int cell) {
    for (int other = 0; other < rows * columns; ++other) {
      const int area = (cell / columns - other / columns) * (cell % columns - other % columns);
      if (std::abs(area) != 2 || std::exchange(seen[other], true)) continue;
      if (partner.count(other) != 0 && !augment(partner[other])) continue;
      partner[other] = cell;
      return true;
    }
    return false;
  };
  for (int cell = 0; cell < rows * columns; ++cell) {
    seen.clear();
    if ((cell / columns + cell % columns) % 2 == 0) augment(cell);
  }
  return rows * columns - static_cast<int>(partner.size());
}

int packing_oracle(int rows, int columns) {
  const std::vector<Cells> all = placements(rows, columns);
  const std::function<int(std::size_t, Cells)> most = [&](std::size_t first, Cells covered) {
    int best = 0;
    for (std::size_t next = first; next < all.size(); ++next) {
      if ((covered & all[next]).none()) best = std::max(best, 1 + most(next + 1, covered | all[next]));
    }
    return best;
  };
  return most(0, {});
}

int pieces_in(const std::string& answer, int rows, int columns) {
  std::istringstream lines(answer);
  std::string count;
  std::getline(lines, count);
  std::map<char, Cells> pieces;
  std::size_t cell = 0;
  for (std::string line; std::getline(lines, line); --rows) {
    if (rows == 0 || static_cast<int>(line.size()) != columns) return -1;
    for (const char letter : line) pieces[letter].set(cell++);
  }
  pieces.erase('.');
  const std::vector<Cells> all = placements(static_cast<int>(cell) / columns, columns);
  char expected = 'A';
  for (const auto& [letter, cells] : pieces) {
    if (letter != expected++ || std::find(all.begin(), all.end(), cells) == all.end()) return -1;
  }
  return rows == 0 && answer.back() == '\n' && count == std::to_string(pieces.size()) ? std::stoi(count) : -1;
}

}  // namespace lilypad::test
