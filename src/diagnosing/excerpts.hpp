/// Cuts what a program wrote to fit a screen. Every line is indented.
#pragma once

#include <string>
#include <string_view>

namespace lilypad::app {

/// Returns two columns, in which long lines are shown around their first difference.
std::string side_by_side(std::string_view expected, std::string_view found);

/// Returns the first and the last lines, or nothing if there are none.
std::string errors_excerpt(std::string_view errors);

}  // namespace lilypad::app
