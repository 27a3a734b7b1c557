/// A command: how it is called, and what it does.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "commands/options.hpp"

namespace lilypad::app {

/// How a command reports an exception.
struct Failures {
  const char* prefix = "lilypad: ";
  int status = 1;
  int usage_status = 2;
};

constexpr Failures testlib_failures{"FAIL ", static_cast<int>(Verdict::fail),
                                    static_cast<int>(Verdict::fail)};

struct Command {
  /// Whether "-- COMMAND..." may or must follow.
  enum class Program { none, optional, required };

  std::string_view name;  // Empty for solving.
  std::string_view summary;
  std::string_view details;
  std::string (*appendix)() = nullptr;  // More help, after the options.
  std::vector<const Option*> options{&problem_option};
  std::vector<std::string_view> operands;  // Optional ones are in square brackets.
  Program program = Program::none;
  Failures failures;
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

/// Reads the FILE operand, and reports any note on it.
Input read_file_operand(const Options& options);

}  // namespace lilypad::app
