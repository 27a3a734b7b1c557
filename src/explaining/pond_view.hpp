/// A solved pond, ready to be shown as text or as a picture.
#pragma once

#include <string>
#include <vector>

#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "model/problem.hpp"

namespace lilypad::app {

constexpr int max_side_in_picture = 100;

struct PondView {
  const Pond& pond;
  std::string summary;
  std::vector<Position> route;
  /// If there is a route, this says for each cell whether some optimal route uses it. If there is none, it
  /// says whether the cell can be reached. It is empty if no cell is to be tinted.
  std::vector<bool> tinted;
  std::vector<std::vector<Position>> all_routes = {};  // This is filled only if the routes are few.

  bool is_tinted(Position position) const { return !tinted.empty() && tinted[pond.index(position)]; }
};

/// Throws, with a message that starts with `option_does`, if a side is longer than `most`.
void require_sides_up_to(int most, const Pond& pond, const std::string& option_does);

/// Shows what can be reached in a pond that has no route.
PondView unreachable_view(const Pond& pond, Jump jump, detail::AllowedCells allowed);

std::string pond_text(const PondView& view);

/// Throws for a pond that is too large for `pond_svg`.
void require_drawable(const Pond& pond);

std::string pond_svg(const PondView& view);

/// Only a picture tints the cells of other optimal routes, so text need not find them.
enum class Medium { text, picture };

inline const Pond& pond_in(const Pond& pond) { return pond; }
template <class Value>
const Pond& pond_in(const Value& value) {
  return value.pond;
}

/// Lets `explain` show a problem's inputs as text and as pictures.
template <class Value>
void show_as_pond(Problem& problem, PondView (*view)(const Value&, Medium)) {
  problem.explain = [view](const Input& input) { return pond_text(on_input(view)(input, Medium::text)); };
  problem.draw = [view](const Input& input) {
    const auto& value = std::any_cast<const Value&>(input);
    require_drawable(pond_in(value));
    return pond_svg(view(value, Medium::picture));
  };
}

}  // namespace lilypad::app
