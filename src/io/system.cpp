#include "io/system.hpp"

#if defined(__unix__) || defined(__APPLE__)

#include <unistd.h>

#include <csignal>

namespace lilypad::app {

bool is_terminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace lilypad::app

#else

namespace lilypad::app {

bool is_terminal(std::FILE* /*file*/) { return false; }

void survive_failed_writes() {}

}  // namespace lilypad::app

#endif
