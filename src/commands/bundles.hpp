/// The submissions that make_bundles.cmake puts together at build time.
#pragma once

#include <string_view>

namespace lilypad::app {

struct Bundle {
  std::string_view format;  // This names the struct in the problem's header in formats/.
  std::string_view solver;  // This is the path of the header with the solution.
  std::string_view source;  // This is the text of the header in formats/, after all that it includes.
};

Bundle find_bundle(std::string_view problem);

}  // namespace lilypad::app
