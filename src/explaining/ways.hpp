/// Lists Silver's routes and Gold's sets alike: from the target back, one cell at a time.
#pragma once

#include <vector>

#include "lilypad/pond/pond.hpp"

namespace lilypad::app {

using Way = std::vector<Position>;

/// Returns each way once for each of `cells_before(way)`, with that cell at its front.
template <class CellsBefore>
std::vector<Way> extended_backwards(const std::vector<Way>& ways, CellsBefore cells_before) {
  std::vector<Way> longer;
  for (const Way& way : ways) {
    for (const Position cell : cells_before(way)) {
      longer.push_back({cell});
      longer.back().insert(longer.back().end(), way.begin(), way.end());
    }
  }
  return longer;
}

}  // namespace lilypad::app
