/// What a program wrote, cut to fit a screen. Every line is indented.
#pragma once

#include <string>
#include <string_view>

namespace lilypad::app {

/// Two columns, in which long lines are shown around their first difference.
std::string side_by_side(std::string_view expected, std::string_view found);

/// The start and the end. Empty if there are no errors.
std::string errors_excerpt(std::string_view errors);

}  // namespace lilypad::app
