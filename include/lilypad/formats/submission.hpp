/// A submission's `main` calls this to read, solve and print.
#pragma once

#include <cstdio>
#include <exception>
#include <string>

#include "lilypad/support/plain_reader.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

template <class Format>
int run_submission() {
  try {
    PlainReader reader;
    const std::string answer = Format::answer(Format::read(reader, Limits::solver));
    if (std::fputs(answer.c_str(), stdout) >= 0 && std::fflush(stdout) == 0) return 0;
    std::perror("output");
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return 1;
}

}  // namespace detail
}  // namespace lilypad
