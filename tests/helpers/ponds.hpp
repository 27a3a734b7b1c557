/// Ponds for tests and for the benchmark.
#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <string>

#include "lilypad/pond/pond.hpp"

namespace lilypad::test {

using Engine = std::mt19937_64;

inline int pick(Engine& engine, int least, int most) {
  return least + static_cast<int>(engine() % static_cast<std::uint64_t>(std::int64_t{most} - least + 1));
}

/// The two ends override `cell_at`.
Pond paint(int rows, int columns, Position start, Position target,
           const std::function<Cell(Position)>& cell_at);

/// Returns a pond of nothing but water, with its ends at the top left and the bottom right.
Pond open_pond(int rows, int columns);

/// These are percentages of the cells, and the rest is rock.
struct Mix {
  int water;
  int lilypads;
};
Cell random_cell(Engine& engine, Mix mix);

/// Returns a pond with a random mix, random ends, and random sides up to `max_side`.
Pond random_pond(Engine& engine, int max_side);

/// Calls `visit` with every pond of this size.
void for_each_pond(int rows, int columns, const std::function<void(const Pond&)>& visit);

/// Returns a corridor, four cells wide, that winds from the top left to the bottom. Its count is huge.
Pond corridor(int side, Cell floor);

/// One cell in five is a lilypad, and jumps join them all, so that nearly all the water waits in the queue at
/// once.
Cell lattice(Position here);

/// Four columns of lilypads alternate with two of water. For Gold, whole columns of water share their
/// predecessors.
Pond stripes(int side);

/// Repeats, magnifies, shears and speckles a small random pond, which gives walls, rooms, stripes and
/// lattices.
Pond patterned_pond(Engine& engine, int max_side);

/// Writes the pond in the judge's format.
std::string text_of(const Pond& pond);

}  // namespace lilypad::test
