/// A solved pond, ready to be shown as text or as a picture.
#pragma once

#include <algorithm>
#include <any>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "lilypad/support/natural.hpp"
#include "model/problem.hpp"
#include "reading/pond_format.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

constexpr int max_side_in_picture = 100;

struct PondView {
  const Pond& pond;
  std::string summary;
  std::vector<Position> route;
  /// If there is a route, this says for each cell whether some optimal route uses it. If there is none, it
  /// says whether the cell can be reached. It is empty if no cell is to be tinted.
  std::vector<bool> tinted;
  // One of these is filled if `can_list_ways` allows it: the first for Silver, and the second for Gold.
  std::vector<std::vector<Position>> all_routes = {};
  std::vector<std::vector<Position>> all_sets = {};

  bool is_tinted(Position position) const { return !tinted.empty() && tinted[pond.index(position)]; }
};

inline bool has_printable_grid(const Pond& pond) {
  return std::max(pond.rows(), pond.columns()) <= max_side_on_screen;
}

inline bool can_list_ways(const Pond& pond, const Natural& ways) {
  constexpr int most_listed = 10;
  return has_printable_grid(pond) && ways <= Natural(most_listed);
}

/// Throws, with a message that starts with `option_does`, if a side is longer than `most`.
inline void require_sides_up_to(int most, const Pond& pond, const std::string& option_does) {
  if (std::max(pond.rows(), pond.columns()) <= most) return;
  throw std::runtime_error(option_does + " ponds with sides up to " + std::to_string(most) +
                           ", and this one is " + std::to_string(pond.rows()) + 'x' +
                           std::to_string(pond.columns()));
}

/// Shows what can be reached in a pond that has no route.
inline PondView unreachable_view(const Pond& pond, Jump jump, detail::AllowedCells allowed) {
  const detail::BreadthFirstSearch search(pond, jump.one(), jump.other(), allowed);
  std::vector<bool> reached;
  for (int row = 0; row < pond.rows(); ++row) {
    for (int column = 0; column < pond.columns(); ++column) reached.push_back(search.reached({row, column}));
  }
  const auto others = std::count(reached.begin(), reached.end(), true) - 1;
  return {pond,
          "The target is unreachable. From the start, " + counted(others, "other cell") + " can be reached.",
          {},
          reached};
}

std::string pond_text(const PondView& view);

/// This is for a report, so it leaves out a grid that is too wide. It is empty unless the view lists every
/// way.
std::string ways_text(const PondView& view);

std::string pond_svg(const PondView& view);

inline const Pond& pond_in(const Pond& pond) { return pond; }
inline const Pond& pond_in(const BronzeInput& input) { return input.pond; }

/// Fills in what the pond problems have in common. `view` serves `explain`, as text and as a picture.
template <class Value>
void add_pond_parts(Problem& problem, PondView (*view)(const Value&), int max_side) {
  problem.explain = [view](const Input& input) { return pond_text(on_input(view)(input)); };
  problem.list_ways = [view](const Input& input) { return ways_text(on_input(view)(input)); };
  problem.grid_fits_report = [view](const Input& input) {
    const auto& value = std::any_cast<const Value&>(input);
    return has_printable_grid(pond_in(value)) && fits_report_width(pond_text(view(value)));
  };
  problem.magnitude = [](const Input& input) {
    return static_cast<std::int64_t>(pond_in(std::any_cast<const Value&>(input)).cells().size());
  };
  problem.draw = [view](const Input& input) {
    const auto& value = std::any_cast<const Value&>(input);
    require_sides_up_to(max_side_in_picture, pond_in(value), "--svg draws");
    return pond_svg(view(value));
  };
  problem.impossible = "unreachable";
  problem.size = {"rows x columns", max_side};
}

}  // namespace lilypad::app
