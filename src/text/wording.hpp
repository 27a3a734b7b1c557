/// Writes numbers and lists as they stand in a sentence.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

/// Returns "1 row" or "2 rows".
std::string counted(std::int64_t count, std::string_view noun);
std::string counted(const std::string& digits, std::string_view noun);

/// Returns "(3, 4)".
std::string pair_text(int first, int second);

/// Rounds to at most six decimals, and leaves out trailing zeros.
std::string decimal(double value, int most_decimals = 6);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

}  // namespace lilypad::app
