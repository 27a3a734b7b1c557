/// Everything that needs more of the operating system than standard C++ offers. All text here is UTF-8.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace lilypad::app {

using Arguments = std::vector<std::string>;  // These are the words of a command line, or some of them.
using Environment = std::map<std::string, std::string>;
using Seconds = std::chrono::duration<double>;

constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// An output may be this long, which is many times the longest right answer.
constexpr std::size_t max_output_mebibytes = 16;
constexpr std::size_t max_output_bytes = max_output_mebibytes * mebibyte;

// Files and terminals. A call that fails sets errno.

std::string error_text(const std::error_code& error);

/// `create` fails if the name is taken.
enum class Access { read, append, replace, create };

/// Returns null on failure.
std::FILE* open_stream(const std::string& path, Access access);

/// Says whether an open stream reads or writes the regular file of this name.
bool is_stream_of(std::FILE* stream, const std::string& path);

constexpr std::string_view red_text = "\x1B[31m";
constexpr std::string_view green_text = "\x1B[32m";
constexpr std::string_view plain_text = "\x1B[0m";

/// Writes and flushes. On a terminal, the three codes above set the colour.
bool write_bytes(std::FILE* file, std::string_view text);

bool is_terminal(std::FILE* file);

/// Reads one line from a terminal. The line lacks its line end only at the end of the input.
std::string read_typed_line(std::FILE* terminal);

/// Returns TMPDIR if that is usable, or else the system's usual folder.
std::string temporary_folder();

// Command lines, the environment and the usual tools.

/// Makes the standard streams carry bytes unchanged, and makes a failed write an error instead of a silent
/// end. Returns the arguments after the program's name.
Arguments start_up(int count, char** words);

/// Returns an empty string if the variable is not set.
std::string environment_variable(const char* name);

/// Returns the file that would run if a command began with this word.
std::optional<std::string> find_program(const std::string& word);

/// Quotes a word, if the system's shell needs that.
std::string shell_word(const std::string& word);

/// Like `shell_word`, but writes control characters as escapes, where the shell has those.
std::string escaped_shell_word(const std::string& word);

/// These return commands for the user's shell.
Arguments copy_command(const std::string& source, const std::string& destination);
Arguments make_folder_command(const std::string& path);

/// Returns what goes before a command to give it an environment variable. `as_line` quotes words for the
/// shell.
std::string variable_prefix(const std::string& name, const std::string& value,
                            std::string (*as_line)(Arguments));

/// Says whether the word would reach a program's main() unchanged.
bool survives_as_argument(const std::string& word);

/// Programs get a stack of this size, which is about what a judge gives.
constexpr std::size_t stack_bytes = 256 * mebibyte;

/// Returns what a C or C++ compiler must be told for its programs to run as on a judge. `compiler_target`
/// is called only on systems where the options depend on the output of -dumpmachine.
Arguments link_options(const std::function<std::string()>& compiler_target);

/// Returns the variables that make the compiler at the path `tool` work, with its temporary files in
/// `folder`.
Environment tool_environment(const std::string& tool, const std::string& folder);

/// Returns the names that Python may have, in the order in which to try them.
Arguments python_names();

// Running other programs.

constexpr std::size_t most_processes_at_once = 4;

struct ProcessSpec {
  Arguments command;
  std::string input_file = {};
  Seconds time_limit{};
  std::string folder = {};           // If this is empty, it runs in the current folder.
  Environment environment = {};      // These variables are added to lilypad's own.
  std::string output_file = {};      // This counts against the limit on output, as standard output does.
  bool runs_beside_another = false;  // This must be set if another process starts before this one ends.
};

struct ProcessResult {
  enum class Kind { exited, crashed, killed };  // `killed` means that lilypad ended it.

  Kind kind = Kind::exited;
  std::int64_t status = 0;      // This is the exit status, or the number of the crash.
  std::string crash;            // An example is "signal 11 (Segmentation fault)".
  bool hit_a_trap = false;      // The crash is of the kind that a compiler's run-time check causes.
  bool moved_in_input = false;  // Its standard input is no longer at the start of the file.
  /// It is certain that it read none of that file, even by opening /dev/stdin or by mapping it.
  bool left_input_unread = false;
  Seconds time{};  // This is wall-clock time, less any time for which lilypad was suspended.
  Seconds cpu_time{};
  bool cpu_time_covers_children = true;
  std::size_t peak_memory = 0;  // This is the most resident memory of any one of its processes, in bytes.
  /// A POSIX process starts as a copy of lilypad, and that copy's memory hides any smaller peak.
  bool peak_memory_is_upper_bound = false;

  /// Returns words such as "exit status 1" or "signal 11 (Segmentation fault)".
  std::string ending() const {
    return kind == Kind::crashed ? crash : "exit status " + std::to_string(status);
  }
};

/// Gets what a process has written since the last call, and says whether the process may go on.
using Watcher = std::function<bool(std::string_view output, std::string_view errors)>;

/// A running program. It and the processes that it starts end with this object, or if lilypad is killed.
class Process {
 public:
  virtual ~Process() = default;

  /// Waits until it exits, passes its time limit or is refused by the watcher, which is called many times a
  /// second. Throws std::system_error if the program could not be started.
  virtual ProcessResult wait(const Watcher& watcher) = 0;
};

/// Starts a program without a shell. `program` is the path from `find_program`, which must be absolute if the
/// process gets another folder. Throws std::system_error on failure.
std::unique_ptr<Process> start_process(const std::string& program, const ProcessSpec& spec);

/// After this call, Ctrl-C and similar signals end the running programs and set `was_interrupted`, and
/// lilypad lives on to clean up. Ctrl-Z suspends those programs along with lilypad.
void defer_interruptions();
bool was_interrupted();

/// Ends this process as the interruption would have.
[[noreturn]] void end_as_interrupted();

}  // namespace lilypad::app
