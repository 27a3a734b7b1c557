/// Takes an answer's text apart, as strictly as a judge would.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "model/judgement.hpp"

namespace lilypad::app {

/// An answer is at fault in itself, whatever it is compared with.
class AnswerError : public std::runtime_error {
 public:
  AnswerError(Verdict kind, const std::string& reason) : std::runtime_error(reason), verdict(kind) {}
  Verdict verdict;
};

struct Field {
  enum class Kind {
    number,
    count,    // May have wrapped round.
    ways,     // A count of solutions.
    maximum,  // Comes with its own proof, so beating the answer file shows the file wrong.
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

/// Whether a number, written without leading zeros, is too large for a signed 64-bit integer.
bool is_past_63_bits(std::string_view digits);

/// Far more than any answer has.
constexpr std::size_t max_output_lines = 1000;

/// Drops what judges ignore: spaces and CR at the end of a line, and empty lines at the end. Stops after one
/// line more than `max_output_lines`.
Lines lines_of(std::string_view text);

/// The values, if the lines hold just these fields with single spaces between. Throws AnswerError.
std::vector<Value> parse_values(const Lines& lines, const Layout& layout);

}  // namespace lilypad::app
