/// The one report on a failed case, for `test` and `stress`.
#pragma once

#include <string>

#include "running/trial.hpp"

namespace lilypad::app {

struct Failure {
  Case test;
  Trial trial;
};

struct Circumstances {
  bool problem_is_guessed = false;  // There was no -p.
  bool is_first_case = false;
  bool examine = true;  // Whether to explain it, run it again, and try the sanitizers.
};

/// Indented: what bears on the cause, with the most telling last, and then the verdict. The program is null
/// for our own solver.
std::string failure_report(const Problem& problem, Program* program, const Failure& failure,
                           Circumstances circumstances);

/// Such as "-p gold", if the text is an input of another problem, and the answer is right for that. Or empty.
std::string option_that_fits(const Problem& problem, const std::string& text, const std::string& answer);

}  // namespace lilypad::app
