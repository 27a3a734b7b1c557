/// Runs the real executable as a user would: from a shell, in a folder of its own.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "system/commands.hpp"

namespace lilypad::test {

using app::shell_word;

struct Outcome {
  int status;
  std::string output;
  std::string errors;
};

std::string contents(const std::filesystem::path& path);
testing::AssertionResult has(const std::string& text, const std::string& part);

std::vector<std::string> problem_names();

/// Returns the .in files of a problem's samples, and of its cases past the judge's limits, in order.
std::vector<std::filesystem::path> samples_of(const std::string& problem);

/// Returns the names of the programs in tests/wrong, in order.
std::vector<std::string> wrong_programs();

/// Returns the built program of that name, as a word for the shell.
std::string wrong_program(const std::string& name);

/// Expects the sample's answer byte for byte, except that any valid 143e layout with as many pieces will do.
void expect_sample_answer(const Outcome& outcome, const std::filesystem::path& input);

/// Returns the last line of a text that ends with a line end.
std::string last_line(const std::string& text);

/// Returns a right C++ solution of 143d, with these statements on line 8. They may use `n`, `m` and `best`.
std::string knights_source(const std::string& statements, const std::string& header = "cstdlib");

/// A fixture with an empty folder, where `lilypad` is on the PATH and $SAMPLES is the samples' folder.
class Shell : public testing::Test {
 public:
  Shell();
  ~Shell() override;

  Outcome run(const std::string& command, const std::string& input = "") const;
  /// Returns the command's output with no line breaks, since a message is wrapped to the screen.
  std::string unwrapped(const std::string& command) const {
    return run(command + R"( | tr '\n' ' ' | tr -s ' ')").output;
  }

  void write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;

  bool is_installed(const std::string& program) const { return run("command -v " + program).status == 0; }

  /// Says whether `ulimit -v` can be used. Sanitizers need all the address space, and macOS does not enforce
  /// it.
  bool can_limit_memory() const;

  /// Expects the status, no output, and a single line of errors with `message` in it.
  void expect_refusal(const std::string& command, int status, const std::string& message,
                      const std::string& input = "") const;

 private:
  std::filesystem::path root_;
};

}  // namespace lilypad::test
