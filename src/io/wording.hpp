/// Numbers and lists as they stand in a sentence.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

/// "1 row", "2 rows".
std::string counted(std::int64_t count, std::string_view noun);
std::string counted(const std::string& digits, std::string_view noun);

/// "(3, 4)".
std::string pair_text(int first, int second);

/// With no more decimals than it needs, up to six.
std::string decimal(double value);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

}  // namespace lilypad::app
