/// Lays text out for a terminal of 80 columns.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

constexpr std::size_t screen_width = 80;

/// Grids with a longer side than this are not printed.
constexpr int max_side_on_screen = 40;

/// The words in indented lines that fit a terminal.
std::string wrapped(const std::vector<std::string>& words);

/// A line of a list in a help text, with its meaning at a fixed column.
std::string entry(std::string term, std::string_view meaning, std::size_t width);

}  // namespace lilypad::app
