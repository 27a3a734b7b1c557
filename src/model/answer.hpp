/// Takes an answer's text apart, as strictly as a judge would.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "model/judgement.hpp"

namespace lilypad::app {

/// This is thrown for an answer that is malformed or invalid, whatever it is compared with.
class AnswerError : public std::runtime_error {
 public:
  AnswerError(Verdict kind, const std::string& reason) : std::runtime_error(reason), verdict(kind) {}
  Verdict verdict;
};

struct Field {
  enum class Kind {
    number,
    count,    // This number may have wrapped around in an integer that was too small.
    ways,     // This is a count of optimal solutions.
    maximum,  // The output proves this value, so a larger one shows that the answer file is wrong.
    word,
  };

  const char* name;
  Kind kind = Kind::number;

  bool is_count() const { return kind == Kind::count || kind == Kind::ways; }
};

struct Value {
  Field field;
  std::string text;
};

using Lines = std::vector<std::string_view>;
using Layout = std::vector<std::vector<Field>>;

/// Says whether a number, written without leading zeros, is too large for a signed 64-bit integer.
bool is_past_63_bits(std::string_view digits);

/// This is far more lines than any answer has.
constexpr std::size_t max_output_lines = 1000;

/// Drops what judges ignore: spaces and CR at the end of a line, and empty lines at the end. Stops after one
/// line more than `max_output_lines`.
Lines lines_of(std::string_view text);

/// Returns the values. Throws AnswerError unless the lines hold just these fields, with single spaces
/// between.
std::vector<Value> parse_values(const Lines& lines, const Layout& layout);

}  // namespace lilypad::app
