#include "explaining/pond_view.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "lilypad/pond/bronze.hpp"
#include "lilypad/pond/pond.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

void require_sides_up_to(int most, const Pond& pond, const std::string& option_does) {
  if (std::max(pond.rows(), pond.columns()) <= most) return;
  throw std::runtime_error(option_does + " ponds with sides up to " + std::to_string(most) +
                           ", and this one is " + std::to_string(pond.rows()) + 'x' +
                           std::to_string(pond.columns()));
}

PondView unreachable_view(const Pond& pond, Jump jump, detail::AllowedCells allowed) {
  const detail::BreadthFirstSearch search(pond, jump.one(), jump.other(), allowed);
  std::vector<bool> reached;
  for (int row = 0; row < pond.rows(); ++row) {
    for (int column = 0; column < pond.columns(); ++column) reached.push_back(search.reached({row, column}));
  }
  const auto others = std::count(reached.begin(), reached.end(), true) - 1;
  return {pond,
          "The target is unreachable. From the start, " + counted(others, "other cell") + " can be reached.",
          {},
          reached};
}

}  // namespace lilypad::app
