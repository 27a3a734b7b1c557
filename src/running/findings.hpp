/// Picks out of the sanitizers' long reports what a contestant needs.
#pragma once

#include <string>
#include <string_view>

namespace lilypad::app {

/// The first finding of each sanitizer, with the line of `source` that it points to. Empty if there is none.
std::string findings_in(std::string_view errors, const std::string& source);

}  // namespace lilypad::app
