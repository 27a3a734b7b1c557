/// The validator's reader: single spaces, LF after every line, plain numbers, and nothing else.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "io/files.hpp"
#include "lilypad/support/range.hpp"

namespace lilypad::app {

class StrictReader {
 public:
  explicit StrictReader(Source source) : source_(std::move(source)) {}

  // What every format reads through. Failures are InputErrors.
  std::int64_t integer(const char* name, detail::Range range);
  std::string word(const char* name, std::size_t max_length);
  template <class Row>
  void row(const Row& row) {
    row.read_each_cell(*this);
  }
  void end_line();
  [[noreturn]] void reject(const std::string& expected) const;
  [[noreturn]] void fail(const std::string& message) const;

  /// Checks that the input ends here.
  void finish();

 private:
  bool at_end();
  bool take(char byte);
  void read_token(const std::function<std::string()>& expected, std::size_t max_length);
  [[noreturn]] void reject_next(const std::string& expected);

  Source source_;
  std::string_view bytes_;
  Place place_;
  std::string token_;
  Place token_place_;
};

}  // namespace lilypad::app
