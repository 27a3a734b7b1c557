/// A solved pond, ready to be shown as text or as a picture.
#pragma once

#include <string>
#include <vector>

#include "lilypad/pond/routes.hpp"
#include "problems/problem.hpp"

namespace lilypad::app {

struct PondView {
  const Pond& pond;
  std::string summary;
  std::vector<Position> route;
  /// For each cell: with a route, whether some optimal route uses it; without, whether it can be reached.
  /// Empty if the problem has nothing to say on that.
  std::vector<bool> tinted;

  bool is_tinted(Position position) const { return !tinted.empty() && tinted[pond.index(position)]; }
};

/// For a pond with no route.
PondView unreachable_view(const Pond& pond, Jump jump, detail::Footing footing);

std::string pond_text(const PondView& view);

/// Throws for a pond that is too large to draw.
std::string pond_svg(const PondView& view);

/// Lets `explain` show a problem's inputs as text and as pictures.
template <class Value>
void show_as_pond(Problem& problem, PondView (*view)(const Value&)) {
  problem.explain = [view](const Input& input) { return pond_text(on_input(view)(input)); };
  problem.draw = [view](const Input& input) { return pond_svg(on_input(view)(input)); };
}

}  // namespace lilypad::app
