#include "io/terminal.hpp"

#include <cstdlib>

#include "io/system.hpp"

namespace lilypad::app {

std::string coloured(const std::string& text, bool good) {
  const char* const no_color = std::getenv("NO_COLOR");
  if (!is_terminal(stdout) || (no_color != nullptr && *no_color != '\0')) return text;
  return (good ? "\x1B[32m" : "\x1B[31m") + text + "\x1B[0m";
}

}  // namespace lilypad::app
