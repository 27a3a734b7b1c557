/// Reads values between whitespace, as judges' own solutions do, but refuses missing and illegal ones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "lilypad/support/range.hpp"

namespace lilypad {
namespace detail {

class PlainReader {
 public:
  std::string word(const char* name, std::size_t max_length) {
    std::string text;
    int next = std::getc(input_);
    while (next != EOF && next <= ' ') next = std::getc(input_);
    for (; next > ' ' && text.size() <= max_length; next = std::getc(input_)) text += static_cast<char>(next);
    if (text.empty() || text.size() > max_length) reject(name);
    return text;
  }

  std::int64_t integer(const char* name, Range range) {
    const std::string text = word(name, max_integer_length);
    char* end = nullptr;
    const std::int64_t value = std::strtoll(text.c_str(), &end, 10);
    if (*end != '\0' || !range.contains(value)) reject(describe(name, range));
    return value;
  }

  template <class Row>
  void row(const Row& row) {
    row.read_each_cell(*this);
  }

  void end_line() {}
  [[noreturn]] static void reject(const std::string& expected) { fail("expected " + expected); }
  [[noreturn]] static void fail(const std::string& message) { throw std::runtime_error(message); }

 private:
  std::FILE* input_ = stdin;
};

}  // namespace detail
}  // namespace lilypad
