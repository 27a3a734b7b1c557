#pragma once

#include <string>

namespace lilypad::app {

/// The first four are testlib's, and their values are its exit statuses.
enum class Verdict { ok, wrong_answer, wrong_format, fail, crashed, timed_out, flooded };

struct Judgement {
  Verdict verdict = Verdict::ok;
  std::string reason;
  /// Which value is wrong and in what way, without the numbers: equal for failures of one kind.
  std::string symptom = {};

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
