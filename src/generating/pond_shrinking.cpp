/// Every change here lowers the area, or else the cells that are not rock, or else the lilypads, or else
/// moves a cell in from an edge.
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

Change moving(Position from, Position to) {
  return [=](Sketch& sketch) { sketch.at(to) = std::exchange(sketch.at(from), Cell::rock); };
}

/// Moves either end along an optimal route.
void add_shortcuts(const std::vector<Position>& route, std::vector<Change>& changes) {
  for (std::size_t jumps = route.size() < 3 ? 0 : route.size() - 2; jumps > 0; jumps /= 2) {
    changes.push_back(moving(route.front(), route[jumps]));
    changes.push_back(moving(route.back(), route[route.size() - 1 - jumps]));
  }
}

void add_plainer_cells(const Sketch& before, std::vector<Change>& changes) {
  for (const auto& rule :
       {std::pair{Cell::lilypad, Cell::rock}, {Cell::water, Cell::rock}, {Cell::lilypad, Cell::water}}) {
    const std::vector<Position> cells = before.places_of(rule.first);
    for_each_chunk(static_cast<int>(cells.size()), [&](int first, int end) {
      changes.emplace_back(
          [chunk = std::vector(cells.begin() + first, cells.begin() + end), rule](Sketch& sketch) {
            for (const Position position : chunk) sketch.at(position) = rule.second;
          });
    });
  }
}

/// Whether a cell is in the top row, the bottom row, the left column and the right column.
using Edges = std::array<bool, 4>;

Edges edges_at(const Pond& pond, Position here) {
  return {here.row <= 0, here.row >= pond.rows() - 1, here.column <= 0, here.column >= pond.columns() - 1};
}

/// The cells that have an outer row or column to themselves, but for rocks.
std::vector<Position> lone_edge_cells(const Pond& pond, const Sketch& sketch) {
  std::array<std::vector<Position>, std::tuple_size_v<Edges>> on_edge;
  for (const Cell kind : {Cell::water, Cell::lilypad, Cell::start, Cell::target}) {
    for (const Position here : sketch.places_of(kind)) {
      for (std::size_t edge = 0; edge < on_edge.size(); ++edge) {
        if (edges_at(pond, here)[edge]) on_edge[edge].push_back(here);
      }
    }
  }
  std::vector<Position> lone;
  for (const std::vector<Position>& cells : on_edge) {
    if (cells.size() == 1) lone.push_back(cells[0]);
  }
  return lone;
}

/// A lone cell moves in from its edge, still beside one of its neighbours. That line can then be dropped.
void add_moves_inside(const Pond& pond, const Sketch& before, std::vector<Change>& changes) {
  for (const Position from : lone_edge_cells(pond, before)) {
    for (const Position neighbour : before.jumps_from(from)) {
      if (pond.at(neighbour) == Cell::rock) continue;
      for (const Position to : before.jumps_from(neighbour)) {
        if (pond.at(to) == Cell::rock && edges_at(pond, to) == Edges{}) changes.push_back(moving(from, to));
      }
    }
  }
}

}  // namespace

std::vector<Simplification> simpler_ponds(const Pond& pond, std::optional<Jump> jump) {
  std::vector<Change> changes;
  add_shortcuts(jump ? bronze_route(pond, *jump) : silver_route(pond), changes);
  add_drops(pond, changes);
  const Sketch before(pond, jump);
  add_plainer_cells(before, changes);
  add_moves_inside(pond, before, changes);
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
