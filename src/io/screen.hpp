/// Lays text out for a terminal of 80 columns.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

constexpr std::size_t screen_width = 80;

/// Grids with a longer side than this are not printed.
constexpr int max_side_on_screen = 40;

/// The words in indented lines, the later ones deeper, that fit even if they are indented once more.
std::string wrapped(const std::vector<std::string>& words);

/// A sentence in lines that fit, broken after a semicolon if possible, or else at a space.
std::string folded(std::string_view sentence, std::size_t indent);

/// Anyone's text, made printable, and cut in the middle if it is wider than `width`.
std::string abridged(std::string_view text, std::size_t width);

/// The same, but cut at the ends, so that the byte at `place` is shown.
std::string around(std::string_view text, std::size_t place, std::size_t width);

/// A line of a list with its meaning at a fixed column.
std::string entry(std::string term, std::string_view meaning, std::size_t width);

}  // namespace lilypad::app
