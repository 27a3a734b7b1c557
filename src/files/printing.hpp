/// Writes results to standard output, and messages to standard error.
#pragma once

#include <cerrno>
#include <cstdio>
#include <string>
#include <string_view>

#include "files/files.hpp"
#include "system/streams.hpp"

namespace lilypad::app {

/// Writes to standard output, and flushes. Throws if that fails.
inline void print(std::string_view text) {
  if (!write_bytes(stdout, text)) fail_to("write", "<stdout>", errno);
}

/// Writes a line to standard error, where a failure has nowhere to be reported.
inline void report(const std::string& line) { write_bytes(stderr, line + '\n'); }

}  // namespace lilypad::app
