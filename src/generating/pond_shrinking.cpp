/// Simplifies ponds. Each change lowers the area, the number of cells that are not rock, or the number of
/// lilypads, or else moves a cell in from an edge. So shrinking cannot go round in a circle.
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "generating/numbers.hpp"
#include "generating/pond_grid.hpp"
#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/routes.hpp"
#include "model/shape.hpp"

namespace lilypad::app {
namespace {

using Change = std::function<void(PondGrid&)>;

void add_line_removals(const Pond& pond, std::vector<Change>& changes) {
  const auto drop = [](auto& list, int first, int count) {
    list.erase(list.begin() + first, list.begin() + first + count);
  };
  // Dropping an even number of lines keeps the cells' chessboard colours, so a route often survives it.
  for (const int count : {8, 4, 2, 1}) {
    for (int first = 0; first + count <= pond.rows(); first += (count + 1) / 2) {
      changes.emplace_back([=](PondGrid& grid) { drop(grid.lines, first, count); });
    }
    for (int first = 0; first + count <= pond.columns(); first += (count + 1) / 2) {
      changes.emplace_back([=](PondGrid& grid) {
        for (std::vector<Cell>& line : grid.lines) drop(line, first, count);
      });
    }
  }
}

Change move_cell(Position from, Position to) {
  return [=](PondGrid& grid) { grid.at(to) = std::exchange(grid.at(from), Cell::rock); };
}

/// Moves either end along an optimal route.
void add_shortcuts(const std::vector<Position>& route, std::vector<Change>& changes) {
  for (std::size_t jumps = route.size() < 3 ? 0 : route.size() - 2; jumps > 0; jumps /= 2) {
    changes.push_back(move_cell(route.front(), route[jumps]));
    changes.push_back(move_cell(route.back(), route[route.size() - 1 - jumps]));
  }
}

void add_plainer_cells(const PondGrid& before, std::vector<Change>& changes) {
  for (const auto& rule :
       {std::pair{Cell::lilypad, Cell::rock}, {Cell::water, Cell::rock}, {Cell::lilypad, Cell::water}}) {
    const std::vector<Position> cells = before.positions_of(rule.first);
    for_each_chunk(static_cast<int>(cells.size()), [&](int first, int end) {
      changes.emplace_back(
          [chunk = std::vector(cells.begin() + first, cells.begin() + end), rule](PondGrid& grid) {
            for (const Position position : chunk) grid.at(position) = rule.second;
          });
    });
  }
}

/// These say whether a cell is in the top row, the bottom row, the left column and the right column.
using Edges = std::array<bool, 4>;

Edges edges_at(const Pond& pond, Position here) {
  return {here.row <= 0, here.row >= pond.rows() - 1, here.column <= 0, here.column >= pond.columns() - 1};
}

/// Returns each cell that is the only one, other than rocks, in an outer row or column.
std::vector<Position> lone_edge_cells(const Pond& pond, const PondGrid& grid) {
  std::array<std::vector<Position>, std::tuple_size_v<Edges>> on_edge;
  for (const Cell kind : {Cell::water, Cell::lilypad, Cell::start, Cell::target}) {
    for (const Position here : grid.positions_of(kind)) {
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

/// Moves such a cell inside, to a place still one jump from a neighbour, so that its line can be dropped.
void add_moves_inside(const Pond& pond, const PondGrid& before, std::vector<Change>& changes) {
  for (const Position from : lone_edge_cells(pond, before)) {
    for (const Position neighbour : before.jumps_from(from)) {
      if (pond.at(neighbour) == Cell::rock) continue;
      for (const Position to : before.jumps_from(neighbour)) {
        if (pond.at(to) == Cell::rock && edges_at(pond, to) == Edges{})
          changes.push_back(move_cell(from, to));
      }
    }
  }
}

}  // namespace

std::vector<Simplification> simpler_ponds(const Pond& pond, std::optional<Jump> jump) {
  std::vector<Change> changes;
  add_shortcuts(jump ? bronze_route(pond, *jump) : silver_route(pond), changes);
  add_line_removals(pond, changes);
  const PondGrid before(pond, jump);
  add_plainer_cells(before, changes);
  add_moves_inside(pond, before, changes);
  std::vector<Simplification> simpler;
  simpler.reserve(changes.size());
  for (Change& change : changes) {
    simpler.emplace_back([&pond, jump, change = std::move(change)] {
      PondGrid grid(pond, jump);
      change(grid);
      return grid.text();
    });
  }
  return simpler;
}

}  // namespace lilypad::app
