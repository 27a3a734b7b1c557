/// Keeps the runs that look into a failure from holding the machine.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>

#include "system/process.hpp"
#include "system/units.hpp"

namespace lilypad::app {

/// A program that has taken more memory than this is not run again on any account.
constexpr std::size_t most_memory_to_rerun = 1024 * mebibyte;

inline bool is_too_large_to_rerun(const ProcessResult& process) {
  return process.peak_memory > most_memory_to_rerun && !process.peak_memory_is_upper_bound;
}

/// The runs that look into one failure share twice its time limit. A tenth of the limit is kept back, for
/// starting and ending them.
class RerunBudget {
 public:
  explicit RerunBudget(Seconds time_limit) : time_left_(1.9 * time_limit) {}

  static RerunBudget unlimited() { return RerunBudget(Seconds(std::numeric_limits<double>::infinity())); }

  bool is_spent() const { return time_left_ <= Seconds(0); }

  /// Returns the limit for a run that would otherwise get this one.
  Seconds cut(Seconds time_limit) const { return std::min(time_limit, time_left_); }

  void charge(const ProcessResult& process) {
    time_left_ -= process.time;
    if (is_too_large_to_rerun(process)) spend();
  }

  void spend() { time_left_ = Seconds(0); }

 private:
  Seconds time_left_;
};

}  // namespace lilypad::app
