/// Input: `rows columns`, then the pond. Output: lilypads, jumps and routes, a line each, or -1.
#include "lilypad/pond/silver.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "explaining/pond_view.hpp"
#include "explaining/ways.hpp"
#include "generating/pond_grid.hpp"
#include "generating/pond_shapes.hpp"
#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/pond/routes.hpp"
#include "lilypad/pond/silver_answer.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "lilypad/support/natural.hpp"
#include "model/answer.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "problems/table.hpp"
#include "reading/pond_format.hpp"
#include "system/units.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

struct SilverFormat {
  template <class Reader>
  static Pond read(Reader& reader) {
    return read_pond_cells(reader, read_grid_size(reader, judge_pond_side, max_pond_side));
  }

  static std::string answer(const Pond& pond) {
    const SilverAnswer best = solve_silver(pond);
    if (!best.reachable) return "-1\n";
    return std::to_string(best.added_lilypads) + '\n' + std::to_string(best.jumps) + '\n' +
           best.routes.to_string() + '\n';
  }
};

PondView silver_view(const Pond& pond) {
  const detail::SilverSearch search(pond);
  const SilverAnswer best = detail::silver_answer(search, pond.target(), max_count_digits);
  if (!best.reachable) return unreachable_view(pond, {1, 2}, detail::AllowedCells::lilypads_and_water);
  PondView view{pond,
                counted(best.added_lilypads, "added lilypad") + ", " + counted(best.jumps, "jump") + ", " +
                    counted(best.routes.to_string(), "such route") + '.',
                detail::route_of(pond, search),
                {}};
  if (std::max(pond.rows(), pond.columns()) <= max_side_in_picture)
    view.tinted = detail::cells_on_silver_routes(pond, search);
  if (can_list_ways(pond, best.routes)) view.all_routes = all_silver_routes(pond);
  return view;
}

std::vector<Shape> silver_shapes() {
  std::vector<Shape> all = knight_pond_shapes(
      {{"large-count", "a count past 32 bits, but within 63", silver_past_32_bits, 3},
       {"arrival", "a cell first met by a route of more jumps", late_arrival, 5},
       {"top-count", "a count of 63 bits, the most that a signed word holds", silver_of_63_bits, 2}},
      [](const Pond& pond) { return !is_past_63_bits(solve_silver(pond).routes.to_string()); });
  all.push_back({"overflow", "a count past 64 bits", silver_past_64_bits, 2});
  all.back().runs_last_unshrunk = true;
  return all;
}

}  // namespace

Problem silver_problem() {
  Problem problem = problem_of<SilverFormat>(
      "silver", "USACO Silver Lilypad Pond", silver_shapes, simpler_knight_ponds,
      fixed_layout({{Field{"lilypads"}}, {Field{"jumps"}}, {Field{"count", Field::Kind::ways}}}));
  problem.limits = {"Baekjoon", Seconds(1), 128};
  problem.aliases = {"silvlily", "P2411"};
  add_pond_parts(problem, silver_view, max_pond_side);
  problem.list_cells = on_input(silver_cell_table);
  problem.shapes_by_strength = {"queue",   "longest", "cut",      "shortcut",    "top-count",
                                "arrival", "maze",    "ties",     "unreachable", "large-count",
                                "full",    "lattice", "edges",    "loops",       "random",
                                "detour",  "open",    "smallest", "line"};
  return problem;
}

}  // namespace lilypad::app
