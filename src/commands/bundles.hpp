/// The submissions that make_bundles.cmake puts together at build time.
#pragma once

#include <string_view>

namespace lilypad::app {

struct Bundle {
  std::string_view judge;   // The name of the struct in the judge header.
  std::string_view solver;  // The header with the solution.
  std::string_view source;  // The judge header, after all that it includes.
};

Bundle find_bundle(std::string_view problem);

}  // namespace lilypad::app
