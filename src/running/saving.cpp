#include "running/saving.hpp"

#include "io/escaping.hpp"

namespace lilypad::app {
namespace {

/// Creates both files, so that another run in this folder cannot take the same name.
std::string claim_stem() {
  for (int number = 1;; ++number) {
    std::string stem = "failure-" + std::to_string(number);
    if (!create_file(stem + ".in")) continue;
    if (create_file(stem + ".out")) return stem;
    remove_file(stem + ".in");
  }
}

}  // namespace

void CaseSaver::save(const Failure& failure) try {
  if (!stem_) stem_ = claim_stem();
  write_file(*stem_ + ".in", failure.test.text);
  write_file(*stem_ + ".out", failure.trial.answer);
  outcome_ =
      "Saved as " + printable(*stem_) + ".in, with the right answer in " + printable(*stem_) + ".out.\n";
} catch (const std::runtime_error& error) {
  outcome_ = std::string("Not saved: ") + error.what() + ".\n";
}

}  // namespace lilypad::app
