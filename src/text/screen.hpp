/// Lays text out for a terminal of 80 columns.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

constexpr std::size_t screen_width = 80;

/// Grids with a longer side than this are not printed.
constexpr int max_side_on_screen = 40;

/// Says whether every line fits the screen once a report has indented it.
bool fits_report_width(std::string_view text);

/// Fills indented lines with the words, and indents the later lines more. No word is broken.
std::string wrap_words(const std::vector<std::string>& words);

/// Fills indented lines with a heading and the first few names, and says how many more there are.
std::string wrap_names(const std::string& heading, const std::vector<std::string>& names);

/// Breaks a sentence into lines that fit, after a semicolon if possible, or else at a space.
std::string wrap_sentence(std::string_view sentence, std::size_t indent);

/// Makes a line that some program wrote printable, and cuts out its middle if it is wider than `width`. A tab
/// becomes spaces, and any CR at the end is dropped.
std::string abridged(std::string_view line, std::size_t width);

/// Makes any text printable, and cuts its ends to fit `width`, so that the byte at `place` is shown.
std::string excerpt_around(std::string_view text, std::size_t place, std::size_t width);

/// Returns one line of a list of terms, with the meaning at the column `width`.
std::string list_entry(std::string term, std::string_view meaning, std::size_t width);

}  // namespace lilypad::app
