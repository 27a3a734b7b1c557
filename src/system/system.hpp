/// All that needs more of the operating system than standard C++ offers.
#pragma once

#include <chrono>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

bool is_terminal(std::FILE* file);

/// Makes a write to a closed pipe or past a size limit fail, instead of ending the process in silence.
void survive_failed_writes();

using Seconds = std::chrono::duration<double>;

/// Many times the longest right answer.
constexpr std::size_t max_output_mebibytes = 16;
constexpr std::size_t max_output_bytes = max_output_mebibytes << 20;

/// What came of running a program.
struct Run {
  enum class Ending { exited, signalled, timed_out, flooded };

  Ending ending = Ending::exited;
  int code = 0;  // The exit status or the signal.
  std::string output;
  std::string errors;  // Only the start of them.
  Seconds time{};
};

/// Runs a program without a shell, and ends its whole process group afterwards, or if we are interrupted.
/// Throws if it cannot be started.
Run run_program(std::vector<std::string> command, std::string_view input, Seconds time_limit);

/// The word as the system's shell needs it typed.
std::string shell_word(const std::string& word);

/// Such as "Segmentation fault".
std::string signal_name(int signal);

}  // namespace lilypad::app
