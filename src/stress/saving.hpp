/// Keeps a failing case on disk, as STEM.in and STEM.out.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "files/files.hpp"
#include "running/case_result.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {

/// Creates the empty input file, so that another run in this folder cannot take the same name.
inline std::string claim_stem() {
  for (int number = 1;; ++number) {
    std::string stem = "failure-" + std::to_string(number);
    if (is_missing(stem + ".out") && create_file(stem + ".in")) return stem;
  }
}

class CaseSaver {
 public:
  /// With no stem, the first save takes the first unused failure-N.
  explicit CaseSaver(std::optional<std::string> stem) : stem_(std::move(stem)) {}

  /// Replaces the case that was saved before. If it cannot, it says why in `outcome` and does not throw.
  void save(const CaseResult& failure) {
    std::string stem;
    is_saved_ = false;
    try {
      stem = stem_ ? *stem_ : claim_stem();
      write_whole_files({{stem + ".in", failure.test.text}, {stem + ".out", failure.test.answer}});
      stem_ = stem;
      is_saved_ = true;
      outcome_ =
          "Saved as " + printable(stem) + ".in, with the right answer in " + printable(stem) + ".out.\n";
    } catch (const std::runtime_error& error) {
      if (!stem_ && !stem.empty()) remove_file(stem + ".in");
      outcome_ = std::string("Not saved: ") + error.what() + ".\n";
    }
  }

  /// Says whether the last case was saved.
  bool is_saved() const { return is_saved_; }

  /// Returns a line that says what became of the last case.
  const std::string& outcome() const { return outcome_; }

 private:
  std::optional<std::string> stem_;
  bool is_saved_ = false;
  std::string outcome_ = "No case had failed, so nothing was saved.\n";
};

}  // namespace lilypad::app
