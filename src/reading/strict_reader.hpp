/// The validator's reader accepts single spaces, LF after every line, plain numbers, and nothing else.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "files/files.hpp"
#include "lilypad/support/range.hpp"
#include "reading/pond_format.hpp"

namespace lilypad::app {

class StrictReader {
 public:
  static constexpr bool has_judge_limits = true;

  explicit StrictReader(Source source) : source_(std::move(source)) {}

  // Every format reads through these. A failure is an InputError.
  std::int64_t integer(const char* name, detail::Range range);
  std::string word(const char* name, std::size_t max_length);
  void row(const PondRow& row);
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
  TextPosition place_;
  std::string token_;
  TextPosition token_place_;
};

}  // namespace lilypad::app
