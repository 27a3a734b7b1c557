/// The parts of a contest solution that the wrong pond programs get right.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

using Index = std::size_t;
using Cost = std::pair<int, int>;  // The lilypads come first, and then the jumps.
constexpr Cost never{1 << 30, 0};

struct Pond {
  std::vector<int> price;  // This is the price of landing on each cell.
  std::vector<std::vector<Index>> jumps;
  Index start = 0;
  Index target = 0;

  Cost after(Cost cost, Index landing) const { return {cost.first + price[landing], cost.second + 1}; }
};

inline Pond read_pond() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  Pond pond;
  std::vector<std::pair<int, int>> places;  // Rocks are left out.
  for (int index = 0; index < rows * columns; ++index) {
    int cell = 0;
    std::cin >> cell;
    if (cell == 2) continue;
    if (cell == 3) pond.start = places.size();
    if (cell == 4) pond.target = places.size();
    pond.price.push_back(cell == 0 ? 1 : 0);
    places.emplace_back(index / columns, index % columns);
  }
  pond.jumps.resize(places.size());
  for (Index from = 0; from < places.size(); ++from) {
    for (Index to = from; to < places.size() && places[to].first <= places[from].first + 2; ++to) {
      if (std::abs((places[to].first - places[from].first) * (places[to].second - places[from].second)) != 2)
        continue;
      pond.jumps[from].push_back(to);
      pond.jumps[to].push_back(from);
    }
  }
  return pond;
}

template <class Count = std::uint64_t>
struct Labels {
  explicit Labels(const Pond& pond) : costs(pond.price.size(), never), routes(pond.price.size()) {
    costs[pond.start] = {0, 0};
    routes[pond.start] = 1;
  }

  /// Passes routes along a jump, and says whether they were as good as any so far.
  bool relax(const Pond& pond, Index from, Index to) {
    const Cost cost = pond.after(costs[from], to);
    if (cost > costs[to]) return false;
    routes[to] = (cost == costs[to] ? routes[to] : 0) + routes[from];
    costs[to] = cost;
    return true;
  }

  void print(const Pond& pond) const {
    const Cost cost = costs[pond.target];
    if (cost == never) {
      std::cout << "-1\n";
    } else {
      std::cout << cost.first << '\n' << cost.second << '\n' << routes[pond.target] << '\n';
    }
  }

  std::vector<Cost> costs;
  std::vector<Count> routes;
};

template <class Count = std::uint64_t>
Labels<Count> dijkstra(const Pond& pond) {
  Labels<Count> labels(pond);
  for (std::set<std::pair<Cost, Index>> queue{{{0, 0}, pond.start}}; !queue.empty();) {
    const auto [cost, from] = queue.extract(queue.begin()).value();
    if (cost != labels.costs[from]) continue;
    for (const Index to : pond.jumps[from]) {
      if (labels.relax(pond, from, to)) queue.emplace(labels.costs[to], to);
    }
  }
  return labels;
}

/// For a pond in which each jump goes to the next water cell, or to the target, and costs one.
inline void print_gold(const Pond& stops) {
  const Labels labels = dijkstra(stops);
  const int added = labels.costs[stops.target].first - 1;
  std::cout << (labels.costs[stops.target] == never
                    ? "-1"
                    : std::to_string(added) + '\n' + std::to_string(labels.routes[stops.target]))
            << '\n';
}
