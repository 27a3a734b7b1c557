/// The verdict on an output or on a run, with its reason.
#pragma once

#include <cstddef>
#include <string>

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

constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// An output may be this long, which is many times the longest right answer.
constexpr std::size_t max_output_mebibytes = 16;
constexpr std::size_t max_output_bytes = max_output_mebibytes * mebibyte;

/// How a well-formed output differs from the answer, which decides what would help its author.
enum class Mismatch {
  none,
  value,               // Seeing one solution may help.
  number_of_ways,      // Only seeing all the solutions would help.
  wrapped_around,      // A count is right except for its high bits.
  needs_over_64_bits,  // A count is past 63 bits, and the output has what a 64-bit integer keeps of it.
};

struct Judgement {
  Verdict verdict = Verdict::ok;
  std::string reason;
  /// This says which value is wrong and in what way, without the numbers. Failures of one kind share it.
  std::string symptom = {};
  Mismatch mismatch = Mismatch::none;
  /// If two numbers differ, this is the output's less the answer's, to the precision of a double.
  double error = 0;
  bool found_negative = false;  // The output's number is below -1, which no answer is.

  bool passed() const { return verdict == Verdict::ok; }
};

inline std::string verdict_words(Verdict verdict) {
  switch (verdict) {
    case Verdict::ok:
      return "ok";
    case Verdict::wrong_answer:
      return "wrong answer";
    case Verdict::wrong_format:
      return "wrong output format";
    case Verdict::runtime_error:
      return "runtime error";
    case Verdict::time_limit_exceeded:
      return "time limit exceeded";
    case Verdict::memory_limit_exceeded:
      return "memory limit exceeded";
    case Verdict::output_limit_exceeded:
      return "output limit exceeded";
    case Verdict::fail:
      break;
  }
  return "FAIL";
}

}  // namespace lilypad::app
