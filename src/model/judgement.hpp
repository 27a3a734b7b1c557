/// The verdict on an output or on a run, with its reason.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace lilypad::app {

/// The first four are testlib's verdicts, and their values are its exit statuses.
enum class Verdict {
  ok,
  wrong_answer,
  wrong_format,
  fail,
  runtime_error,
  time_limit_exceeded,
  memory_limit_exceeded,
  output_limit_exceeded,
};

/// How a well-formed output differs from the answer, which decides what would help its author.
enum class Mismatch {
  none,
  value,             // Seeing one solution may help.
  number_of_ways,    // Only seeing all the solutions would help.
  false_minus_one,   // The output is -1, and the answer is not.
  equal_in_32_bits,  // Two counts are equal modulo 2^32, but not modulo 2^64.
  equal_in_64_bits,  // Two counts are equal modulo 2^64, but the output is not simply the answer's low bits.
  cut_to_64_bits,    // A count is past 63 bits, and the output has what a 64-bit integer keeps of it.
};

/// This is the kind of a fault that a checked build found, and its line, which tell one fault from another.
using FaultSymptom = std::pair<int, std::size_t>;

struct Judgement {
  Verdict verdict = Verdict::ok;
  std::string reason;  // This is for people. Decisions rest on the other fields.
  Mismatch mismatch = Mismatch::none;
  std::string_view field = {};             // This names the first value that differs.
  bool looks_wrapped = false;              // The wrong number is negative, or is right modulo 2^32.
  std::optional<FaultSymptom> fault = {};  // This is set if only a checked build fails the case.

  bool passed() const { return verdict == Verdict::ok; }

  /// Says whether the run ended well, and only its output is at fault.
  bool blames_output() const { return verdict == Verdict::wrong_answer || verdict == Verdict::wrong_format; }
};

inline std::string verdict_words(Verdict verdict) {
  constexpr std::array words{"ok",
                             "wrong answer",
                             "wrong output format",
                             "FAIL",
                             "runtime error",
                             "time limit exceeded",
                             "memory limit exceeded",
                             "output limit exceeded"};
  return words.at(static_cast<std::size_t>(verdict));
}

}  // namespace lilypad::app
