/// A command: how it is called, and what it does.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "commands/options.hpp"
#include "model/judgement.hpp"

namespace lilypad::app {

/// A command's error messages start with this prefix, and it then exits with one of these statuses.
struct ErrorStyle {
  const char* prefix = "lilypad: ";
  int status = 1;
  int usage_status = 2;
};

constexpr ErrorStyle testlib_error_style{"FAIL ", static_cast<int>(Verdict::fail),
                                         static_cast<int>(Verdict::fail)};

struct Command {
  /// This says whether "-- COMMAND..." may or must follow.
  enum class Program { none, optional, required };

  std::string_view name;  // The command that solves has an empty name.
  std::string_view summary;
  std::string_view details;
  std::string (*more_help)(const Options&) = nullptr;  // This follows the list of options.
  std::vector<Option> options{problem_option};
  /// An optional operand is in square brackets, and one that may be repeated has "...".
  std::vector<std::string_view> operands;
  Program program = Program::none;
  ErrorStyle error_style;
  /// Returns the exit status.
  int (*run)(const Options&) = nullptr;
};

Command solve_command();
Command explain_command();
Command bundle_command();
Command test_command();
Command check_command();
Command validate_command();
Command gen_command();
Command stress_command();

}  // namespace lilypad::app
