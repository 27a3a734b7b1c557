/// Every change here lowers the area, or else the cells that are not rock, or else the lilypads.
#include "generating/numbers.hpp"
#include "generating/sketch.hpp"
#include "lilypad/pond/routes.hpp"

namespace lilypad::app {
namespace {

using Change = std::function<void(Sketch&)>;

void add_drops(const Pond& pond, std::vector<Change>& changes) {
  const auto drop = [](auto& list, int first, int count) {
    list.erase(list.begin() + first, list.begin() + first + count);
  };
  // Dropping two or four neighbours keeps the cells' colours, and often a route's rhythm.
  for (const int count : {8, 4, 2, 1}) {
    for (int first = 0; first + count <= pond.rows(); first += (count + 1) / 2) {
      changes.emplace_back([=](Sketch& sketch) { drop(sketch.lines, first, count); });
    }
    for (int first = 0; first + count <= pond.columns(); first += (count + 1) / 2) {
      changes.emplace_back([=](Sketch& sketch) {
        for (std::vector<Cell>& line : sketch.lines) drop(line, first, count);
      });
    }
  }
}

/// Moves either end along an optimal route.
void add_shortcuts(const std::vector<Position>& route, std::vector<Change>& changes) {
  const auto move = [&](Position from, Position to) {
    changes.emplace_back([=](Sketch& sketch) { sketch.at(to) = std::exchange(sketch.at(from), Cell::rock); });
  };
  for (std::size_t jumps = route.size() < 3 ? 0 : route.size() - 2; jumps > 0; jumps /= 2) {
    move(route.front(), route[jumps]);
    move(route.back(), route[route.size() - 1 - jumps]);
  }
}

void add_plainer_cells(const Pond& pond, std::vector<Change>& changes) {
  for (const auto& rule :
       {std::pair{Cell::lilypad, Cell::rock}, {Cell::water, Cell::rock}, {Cell::lilypad, Cell::water}}) {
    std::vector<Position> cells;
    for (int cell = 0; cell < pond.rows() * pond.columns(); ++cell) {
      const Position position{cell / pond.columns(), cell % pond.columns()};
      if (pond.at(position) == rule.first) cells.push_back(position);
    }
    for_each_chunk(static_cast<int>(cells.size()), [&](int first, int end) {
      changes.emplace_back(
          [chunk = std::vector(cells.begin() + first, cells.begin() + end), rule](Sketch& sketch) {
            for (const Position position : chunk) sketch.at(position) = rule.second;
          });
    });
  }
}

}  // namespace

std::vector<Simplification> simpler_ponds(const Pond& pond, std::optional<Jump> jump) {
  std::vector<Change> changes;
  add_shortcuts(jump ? bronze_route(pond, *jump) : silver_route(pond), changes);
  add_drops(pond, changes);
  add_plainer_cells(pond, changes);
  std::vector<Simplification> simpler;
  simpler.reserve(changes.size());
  for (Change& change : changes) {
    simpler.emplace_back([&pond, jump, change = std::move(change)] {
      Sketch sketch(pond, jump);
      change(sketch);
      return sketch.text();
    });
  }
  return simpler;
}

}  // namespace lilypad::app
