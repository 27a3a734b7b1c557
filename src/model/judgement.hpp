/// What an output, or a run, is found to be.
#pragma once

#include <string>

namespace lilypad::app {

/// The first four are testlib's, and their values are its exit statuses.
enum class Verdict { ok, wrong_answer, wrong_format, fail, crashed, timed_out, flooded };

/// Many times the longest right answer.
constexpr std::size_t max_output_mebibytes = 16;
constexpr std::size_t max_output_bytes = max_output_mebibytes << 20;

/// What is wrong in a well-formed output, which decides what would help its author.
enum class Fault {
  other,
  value,         // Seeing a solution may help.
  ways,          // Their number is wrong, so only seeing them all would.
  wrapped,       // It is right but for its high bits.
  past_63_bits,  // Only a count is wrong, which no signed 64-bit integer holds.
};

struct Judgement {
  Verdict verdict = Verdict::ok;
  std::string reason;
  /// Which value is wrong and in what way, without the numbers: equal for failures of one kind.
  std::string symptom = {};
  Fault fault = Fault::other;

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
    case Verdict::crashed:
      return "runtime error";
    case Verdict::timed_out:
      return "time limit exceeded";
    case Verdict::flooded:
      return "output limit exceeded";
    case Verdict::fail:
      break;
  }
  return "FAIL";
}

}  // namespace lilypad::app
