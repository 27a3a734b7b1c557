/// All that needs more of the operating system than standard C++ offers. All text here is UTF-8.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lilypad::app {

// This process.

/// Makes the standard streams carry bytes unchanged, and a failed write an error instead of a silent end.
/// Returns the arguments after the program's name.
std::vector<std::string> start_up(int count, char** words);

/// Empty if it is not set.
std::string environment_variable(const char* name);

// Files and terminals. Failures set errno.

enum class Access { read, replace, create };  // `create` fails if the name is taken.

/// Null on failure.
std::FILE* open_stream(const std::string& path, Access access);

constexpr std::string_view red_text = "\x1B[31m";
constexpr std::string_view green_text = "\x1B[32m";
constexpr std::string_view plain_text = "\x1B[0m";

/// Writes and flushes. On a terminal, the three codes above set the colour.
bool write_bytes(std::FILE* file, std::string_view text);

bool is_terminal(std::FILE* file);

/// Waits for no more than a line from a terminal. Only at the end of the input has it no line end.
std::string read_typed_line(std::FILE* terminal);

std::string temporary_folder();

// Other programs.

using Seconds = std::chrono::duration<double>;

/// About what a judge gives.
constexpr std::size_t stack_bytes = std::size_t{256} << 20;

/// The file that would run if a command began with this word.
std::optional<std::string> find_program(const std::string& word);

/// The word as the system's shell needs it typed.
std::string shell_word(const std::string& word);

/// Whether the word reaches a program's main() unchanged.
bool survives_as_argument(const std::string& word);

/// What a compiler needs to be told, for the programs that we build to run as on a judge.
std::vector<std::string> link_options();

/// Python's names, in the order to try them.
std::vector<std::string> python_names();

struct Launch {
  std::string program;  // As `find_program` gave it, or an absolute path if there is a `folder`.
  std::vector<std::string> words;
  std::string input_file;
  std::string folder;  // Empty for the current one.
  Seconds time_limit{};
};

struct Ending {
  enum class Kind { exited, crashed, stopped };  // We stopped it.

  Kind kind = Kind::exited;
  std::int64_t status = 0;  // If it exited.
  std::string crash;        // Such as "signal 11 (Segmentation fault)".
  Seconds time{};           // By the clock, less any time for which we were suspended.
  Seconds processor_time{};
};

/// Gets what the program has written since the last call, and says whether it may go on.
using Watcher = std::function<bool(std::string_view output, std::string_view errors)>;
constexpr Seconds watch_interval{0.02};  // The longest time between two calls.

/// Runs a program without a shell, and ends all its processes afterwards. Throws std::system_error if it
/// cannot be started.
Ending run_process(const Launch& launch, const Watcher& watcher);

/// From now on, Ctrl-C and its like end the running program and set `was_interrupted`, but leave us to
/// clean up. Ctrl-Z suspends that program with us.
void defer_interruptions();
bool was_interrupted();

/// Ends this process as the interruption would have.
[[noreturn]] void end_as_interrupted();

}  // namespace lilypad::app
