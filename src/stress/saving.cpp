#include "stress/saving.hpp"

#include <stdexcept>
#include <string>

#include "files/files.hpp"
#include "files/whole_files.hpp"
#include "running/case_result.hpp"
#include "text/escaping.hpp"

namespace lilypad::app {
namespace {

/// Creates the empty input file, so that another run in this folder cannot take the same name.
std::string claim_stem() {
  for (int number = 1;; ++number) {
    std::string stem = "failure-" + std::to_string(number);
    if (is_missing(stem + ".out") && create_file(stem + ".in")) return stem;
  }
}

}  // namespace

void CaseSaver::save(const CaseResult& failure) {
  std::string stem;
  saved_input_.reset();
  try {
    stem = stem_ ? *stem_ : claim_stem();
    write_whole_files({{stem + ".in", failure.test.text}, {stem + ".out", failure.answer}});
    stem_ = stem;
    saved_input_ = stem + ".in";
    outcome_ = "Saved as " + printable(stem) + ".in, with the right answer in " + printable(stem) + ".out.\n";
  } catch (const std::runtime_error& error) {
    if (!stem_ && !stem.empty()) remove_file(stem + ".in");
    outcome_ = std::string("Not saved: ") + error.what() + ".\n";
  }
}

}  // namespace lilypad::app
