#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "explaining/pond_view.hpp"
#include "lilypad/pond/pond.hpp"
#include "text/ascii.hpp"
#include "text/screen.hpp"
#include "text/wording.hpp"

namespace lilypad::app {
namespace {

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - text.size(), ' ') + text;
}

/// Each label ends in '+' or a space, so that the numbers line up.
std::vector<std::string> labels(const PondView& view) {
  std::vector<std::string> all;
  for (const Cell cell : view.pond.cells()) {
    const bool reached = view.route.empty() && view.tinted[all.size()] && cell != Cell::start;
    all.push_back({".o#ST"[static_cast<int>(cell)], reached ? '*' : ' '});
  }
  for (std::size_t jump = 1; jump + 1 < view.route.size(); ++jump) {
    const Position landing = view.route[jump];
    all[view.pond.index(landing)] = std::to_string(jump) + (view.pond.at(landing) == Cell::water ? '+' : ' ');
  }
  return all;
}

std::string grid(const PondView& view) {
  const Pond& pond = view.pond;
  const std::vector<std::string> cells = labels(view);
  std::size_t width = 3;  // This fits a column's number and a space.
  for (const std::string& label : cells) width = std::max(width, label.size());
  std::string text;
  for (int row = -1; row < pond.rows(); ++row) {
    text += row < 0 ? "    " : right_aligned(std::to_string(row + 1), 2) + " |";
    for (int column = 0; column < pond.columns(); ++column) {
      text +=
          right_aligned(row < 0 ? std::to_string(column + 1) + ' ' : cells[pond.index({row, column})], width);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  text += "\nS start   T target   . water   o lilypad   # rock\n";
  return text +
         (view.route.empty() ? "* can be reached\n" : "3 where jump 3 lands   + on an added lilypad\n");
}

std::string stops_text(const Pond& pond, const std::vector<Position>& route) {
  std::vector<std::string> stops;
  stops.reserve(route.size());
  for (const Position stop : route) {
    stops.push_back(pair_text(stop.row + 1, stop.column + 1) + (pond.at(stop) == Cell::water ? "+" : ""));
  }
  return wrap_words(stops);
}

/// The route that the grid shows comes first.
std::string route_list(const PondView& view) {
  std::string text = (view.all_routes.size() > 1 ? "All routes" : "Route") +
                     std::string(", as (row, column), with + where a lilypad is added:\n") +
                     stops_text(view.pond, view.route);
  for (const std::vector<Position>& route : view.all_routes) {
    if (route != view.route) text += stops_text(view.pond, route);
  }
  return text;
}

std::string set_list(const PondView& view) {
  if (view.all_sets.empty()) return "";
  if (view.all_sets[0].empty())
    return "\nThe only set of added lilypads is the empty set, which counts as one way,\nhowever many routes "
           "there are.\n";
  std::string text = std::string(view.all_sets.size() > 1 ? "\nAll sets" : "\nThe only set") +
                     " of added lilypads, as (row, column):\n";
  for (const std::vector<Position>& set : view.all_sets)
    text += replaced(stops_text(view.pond, set), "+", "");
  return text;
}

}  // namespace

std::string pond_text(const PondView& view) {
  std::string text = view.summary + "\n\n" +
                     (has_printable_grid(view.pond) ? grid(view) : "The pond is too large to show.\n");
  return view.route.empty() ? text : text + '\n' + route_list(view) + set_list(view);
}

std::string ways_text(const PondView& view) {
  if (view.all_routes.empty() && view.all_sets.empty()) return "";
  return fits_report_width(grid(view)) ? pond_text(view)
                                       : view.summary + "\n\n" + route_list(view) + set_list(view);
}

}  // namespace lilypad::app
