/// Draws a pond on a card of its own colour, so that it reads the same on light and dark pages.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "explaining/pond_view.hpp"
#include "lilypad/pond/pond.hpp"

namespace lilypad::app {
namespace {

constexpr int cell_size = 40;
constexpr int side_margin = 44;
constexpr int top_margin = 76;
constexpr int legend_height = 64;

/// Every symbol is centred on the origin.
constexpr const char* definitions = R"svg(<defs>
<pattern id="grid" x="0" y="0" width="40" height="40" patternUnits="userSpaceOnUse"><path d="M0 0h40v40H0z" fill="#1d5f8a" stroke="#2f76a3"/></pattern>
<marker id="head" viewBox="0 -5 10 10" refX="4" markerWidth="4" markerHeight="4" orient="auto"><path d="M1-4L9.5 0L1 4z" fill="#fff" stroke="#10283a" stroke-width=".7"/></marker>
<rect id="water" x="-15" y="-15" width="30" height="30" rx="4" fill="#1d5f8a"/>
<rect id="tint" x="-19" y="-19" width="38" height="38" rx="5" fill="#4aa0d0"/>
<path id="leaf" d="M2-4L4-14.5A15 15 0 1 0 11-10.2z" stroke-width="1.5" stroke-linejoin="round"/>
<use id="lilypad" href="#leaf" fill="#5cb863" stroke="#256b38"/>
<use id="added" href="#leaf" fill="#ffd34e" stroke="#8a5a00" stroke-dasharray="4 2"/>
<g id="rock"><path d="M-14 8L-11-6L-2-13L9-9L14 3L10 12L-7 13z" fill="#78808a" stroke="#39424c" stroke-width="1.5" stroke-linejoin="round"/><path d="M-9-5L-2-11L7-8L1-2z" fill="#a5adb6"/></g>
<g id="start"><circle r="15" fill="#fff" stroke="#10283a" stroke-width="2"/><text y="6" font-size="17" font-weight="bold" fill="#10283a">S</text></g>
<g id="target"><circle r="15" fill="#d6336c" stroke="#fff" stroke-width="2"/><text y="6" font-size="17" font-weight="bold" fill="#fff">T</text></g>
</defs>
)svg";

struct Pixel {
  int x;
  int y;
};

/// The origin is the top left corner of the pond.
Pixel centre(Position position) {
  return {position.column * cell_size + cell_size / 2, position.row * cell_size + cell_size / 2};
}

std::string attribute(const char* name, int value) {
  return ' ' + (name + ("=\"" + std::to_string(value))) + '"';
}
std::string at(Pixel pixel) { return attribute("x", pixel.x) + attribute("y", pixel.y); }
std::string symbol(const std::string& name, Pixel pixel) {
  return "<use href=\"#" + name + '"' + at(pixel) + "/>\n";
}

/// The words are always our own, and have no markup characters.
std::string text_element(const std::string& words, Pixel pixel, const std::string& style = "") {
  return "<text" + at(pixel) + style + '>' + words + "</text>\n";
}

std::string cell_symbols(const PondView& view) {
  const std::array<const char*, 5> names{"water", "lilypad", "rock", "start", "target"};
  std::string text;
  for (int row = 0; row < view.pond.rows(); ++row) {
    for (int column = 0; column < view.pond.columns(); ++column) {
      const Cell cell = view.pond.at({row, column});
      if (view.is_tinted({row, column})) text += symbol("tint", centre({row, column}));
      if (cell != Cell::water) text += symbol(names[static_cast<std::size_t>(cell)], centre({row, column}));
    }
  }
  for (const Position stop : view.route) {
    if (view.pond.at(stop) == Cell::water) text += symbol("added", centre(stop));
  }
  return text;
}

std::string axes(const Pond& pond) {
  std::string text = "<g font-size=\"12\" fill=\"#9db8cc\">\n";
  for (int row = 0; row < pond.rows(); ++row)
    text += text_element(std::to_string(row + 1), {-16, centre({row, 0}).y + 4});
  for (int column = 0; column < pond.columns(); ++column)
    text += text_element(std::to_string(column + 1), {centre({0, column}).x, -9});
  return text + "</g>\n";
}

/// The arrow runs from one lilypad's edge to just short of the next one's.
std::string arrow(Pixel from, Pixel to) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  const auto along = [&](double distance) {
    return std::to_string(from.x + std::lround((to.x - from.x) * distance / length)) + ' ' +
           std::to_string(from.y + std::lround((to.y - from.y) * distance / length));
  };
  const std::string path = "<path d=\"M" + along(15) + 'L' + along(length - 22) + '"';
  return path + R"( stroke="#10283a" stroke-width="5.5"/>)" + path + " marker-end=\"url(#head)\"/>\n";
}

/// Each arrow's number is on the lilypad where it lands; the last one's is at its middle.
std::string arrows(const std::vector<Position>& route) {
  std::string lines = "<g stroke=\"#fff\" stroke-width=\"3\" stroke-linecap=\"round\">\n";
  std::string numbers = "<g font-weight=\"bold\" fill=\"#fff\">\n";
  for (std::size_t jump = 1; jump < route.size(); ++jump) {
    Pixel pixel = centre(route[jump]);
    const Pixel from = centre(route[jump - 1]);
    lines += arrow(from, pixel);
    if (jump + 1 == route.size()) pixel = {(from.x + pixel.x) / 2, (from.y + pixel.y) / 2};
    const std::string number = std::to_string(jump);
    numbers += "<circle" + attribute("cx", pixel.x) + attribute("cy", pixel.y) +
               R"( r="10" fill="#10283a"/>)" +
               text_element(number, {pixel.x, pixel.y + 4},
                            attribute("font-size", std::min(12, 16 - 2 * static_cast<int>(number.size()))));
  }
  return lines + "</g>\n" + numbers + "</g>\n";
}

/// Returns the legend, which starts at `pixel`, and moves `pixel` to its end.
std::string legend(const PondView& view, Pixel& pixel) {
  std::vector<std::pair<std::string, std::string>> entries{
      {"water", "water"}, {"rock", "rock"}, {"lilypad", "lilypad"}};
  const auto is_water = [&](Position stop) { return view.pond.at(stop) == Cell::water; };
  if (std::any_of(view.route.begin(), view.route.end(), is_water)) entries.emplace_back("added", "added");
  if (!view.tinted.empty())
    entries.emplace_back("tint", view.route.empty() ? "can be reached" : "on a best route");
  std::string text;
  for (const auto& [name, meaning] : entries) {
    text += "<g transform=\"translate(" + std::to_string(pixel.x + 12) + ' ' + std::to_string(pixel.y) +
            ") scale(.7)\">" + symbol(name, {0, 0}) + "</g>" +
            text_element(meaning, {pixel.x + 31, pixel.y + 5}, R"( font-size="13" text-anchor="start")");
    pixel.x += 50 + 7 * static_cast<int>(meaning.size());
  }
  return text;
}

}  // namespace

std::string pond_svg(const PondView& view) {
  const Pond& pond = view.pond;
  const Pixel water{pond.columns() * cell_size, pond.rows() * cell_size};
  const int height = top_margin + water.y + legend_height;
  Pixel legend_end{side_margin / 2, height - legend_height / 2};
  const std::string key = legend(view, legend_end);
  // The font's widths are unknown, so each character of the summary gets the room of a wide digit.
  constexpr std::size_t max_summary = 130;
  const std::string summary =
      view.summary.size() > max_summary ? view.summary.substr(0, max_summary) + "..." : view.summary;
  const int width = std::max({water.x + 2 * side_margin, legend_end.x + side_margin / 2,
                              9 * static_cast<int>(summary.size()) + side_margin});
  const std::string size = attribute("width", width) + attribute("height", height);
  return "<svg xmlns=\"http://www.w3.org/2000/svg\"" + size + " viewBox=\"0 0 " + std::to_string(width) +
         ' ' + std::to_string(height) +
         "\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\" "
         "fill=\"#eaf3fa\">\n<title>" +
         summary + "</title>\n" + definitions + "<rect" + size + " rx=\"14\" fill=\"#143247\"/>\n" +
         text_element(summary, {width / 2, 34}, R"( font-size="15")") + "<g transform=\"translate(" +
         std::to_string((width - water.x) / 2) + ' ' + std::to_string(top_margin) + ")\">\n<rect" +
         attribute("width", water.x) + attribute("height", water.y) + " rx=\"6\" fill=\"url(#grid)\"/>\n" +
         axes(pond) + cell_symbols(view) + arrows(view.route) + "</g>\n<g transform=\"translate(" +
         std::to_string((width - legend_end.x) / 2) + ")\">\n" + key + "</g>\n</svg>\n";
}

}  // namespace lilypad::app
