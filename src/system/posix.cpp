#include "system/system.hpp"

#include <stdexcept>

#if defined(__unix__) || defined(__APPLE__)

#include <fcntl.h>
#include <spawn.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <memory>
#include <utility>

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it.

namespace lilypad::app {
namespace {

using File = std::shared_ptr<std::FILE>;
using Clock = std::chrono::steady_clock;
constexpr std::array<int, 2> write_signals{SIGPIPE, SIGXFSZ};
constexpr std::size_t max_error_bytes = 4096;

[[noreturn]] void fail(const std::string& action, int error = errno) {
  throw std::runtime_error("cannot " + action + ": " + std::strerror(error));
}

/// The running child, which leads its process group.
volatile std::sig_atomic_t running_child = 0;

/// Returns the child's wait status.
int end_child() {
  int status = 0;
  if (const pid_t child = running_child; child != 0) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL);  // In case it has left its group.
    running_child = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  }
  return status;
}

void on_signal(int signal) {
  if (signal == SIGCHLD) return;  // It only wakes pselect.
  end_child();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// While it lives, an interruption ends the child before it ends us. Signals start out blocked.
class Supervision {
 public:
  Supervision() {
    struct sigaction action {};
    action.sa_handler = on_signal;
    sigemptyset(&action.sa_mask);
    for (const auto& entry : previous_) sigaddset(&action.sa_mask, entry.first);
    sigprocmask(SIG_BLOCK, &action.sa_mask, &usual_mask_);
    for (auto& [signal, previous] : previous_) {
      sigaction(signal, nullptr, &previous);
      if (signal == SIGCHLD || previous.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
    }
  }
  Supervision(const Supervision&) = delete;
  Supervision& operator=(const Supervision&) = delete;
  ~Supervision() {
    end_child();
    for (const auto& [signal, previous] : previous_) sigaction(signal, &previous, nullptr);
    sigprocmask(SIG_SETMASK, &usual_mask_, nullptr);
  }

  const sigset_t& usual_mask() const { return usual_mask_; }

  /// SIGCHLD stays blocked except in pselect, so that it cannot slip in just before.
  void allow_interruptions() const {
    sigset_t mask = usual_mask_;
    sigaddset(&mask, SIGCHLD);
    sigprocmask(SIG_SETMASK, &mask, nullptr);
  }

 private:
  std::array<std::pair<int, struct sigaction>, 5> previous_{
      {{SIGINT, {}}, {SIGTERM, {}}, {SIGHUP, {}}, {SIGQUIT, {}}, {SIGCHLD, {}}}};
  sigset_t usual_mask_{};
};

/// A pipe from the child. We hold both ends throughout: its exit, not the pipe's end, is what we wait for.
class Capture {
 public:
  explicit Capture(std::size_t limit) : limit_(limit) {
    if (pipe(ends_.data()) != 0) fail("make a pipe");
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(read_end(), F_SETFL, O_NONBLOCK);
  }
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture() {
    for (const int end : ends_) close(end);
  }

  int read_end() const { return ends_[0]; }
  int write_end() const { return ends_[1]; }
  bool overflowed() const { return text_.size() > limit_; }
  const std::string& text() const { return text_; }

  /// Reads what is waiting. Past the limit, it reads one block and drops it.
  void drain() {
    std::array<char, 16384> block{};
    for (ssize_t size = 0; (size = read(read_end(), block.data(), block.size())) > 0 && !overflowed();) {
      text_.append(block.data(), static_cast<std::size_t>(size));
    }
  }

 private:
  std::size_t limit_;
  std::array<int, 2> ends_{};
  std::string text_;
};

/// A real file, as on a judge: a program may seek in it, map it, or never read it.
File input_file(std::string_view input) {
  std::FILE* const opened = std::tmpfile();
  if (opened == nullptr) fail("make a temporary file");
  File file(opened, [](std::FILE* open) { std::fclose(open); });
  if (std::fwrite(input.data(), 1, input.size(), opened) != input.size() || std::fflush(opened) != 0)
    fail("write a temporary file");
  std::rewind(opened);
  fcntl(fileno(opened), F_SETFD, FD_CLOEXEC);
  return file;
}

void start_child(std::vector<std::string>& command, const std::array<int, 3>& streams, const sigset_t& mask) {
  std::vector<char*> words(command.size() + 1);
  std::transform(command.begin(), command.end(), words.begin(),
                 [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int stream = 0;
  for (const int descriptor : streams) posix_spawn_file_actions_adddup2(&actions, descriptor, stream++);
  sigset_t restored;
  sigemptyset(&restored);
  for (const int signal : write_signals) sigaddset(&restored, signal);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setsigmask(&attributes, &mask);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    const std::string& name = command[0];
    const bool is_here =
        error == ENOENT && name.find('/') == std::string::npos && access(name.c_str(), F_OK) == 0;
    fail("start '" + name + (is_here ? "' (for the file in this folder, put ./ before it)" : "'"), error);
  }
  running_child = child;
}

/// Leaves the child unreaped, so that its number is still its own when we end its group.
bool child_has_exited() {
  siginfo_t information{};
  return waitid(P_PID, static_cast<id_t>(running_child), &information, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         information.si_pid != 0;
}

void await_activity(const Capture& output, const Capture& errors, Seconds most, sigset_t mask) {
  const int highest = std::max(output.read_end(), errors.read_end());
  if (highest >= FD_SETSIZE) fail("watch the program", EMFILE);
  fd_set readable{};
  for (const int end : {output.read_end(), errors.read_end()}) FD_SET(end, &readable);
  const auto nanoseconds = std::chrono::ceil<std::chrono::nanoseconds>(std::max(most, Seconds(0))).count();
  timespec timeout{};
  timeout.tv_sec = static_cast<decltype(timeout.tv_sec)>(nanoseconds / std::nano::den);
  timeout.tv_nsec = static_cast<decltype(timeout.tv_nsec)>(nanoseconds % std::nano::den);
  sigdelset(&mask, SIGCHLD);
  pselect(highest + 1, &readable, nullptr, nullptr, &timeout, &mask);
}

}  // namespace

bool is_terminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

void survive_failed_writes() {
  for (const int signal : write_signals) std::signal(signal, SIG_IGN);
}

Run run_program(std::vector<std::string> command, std::string_view input, Seconds time_limit) {
  const File file = input_file(input);
  Capture output(max_output_bytes);
  Capture errors(max_error_bytes);
  const Supervision supervision;
  const Clock::time_point began = Clock::now();
  start_child(command, {fileno(file.get()), output.write_end(), errors.write_end()},
              supervision.usual_mask());
  supervision.allow_interruptions();

  Run run;
  bool exited = false;
  while (!exited && run.time < time_limit && !output.overflowed()) {
    await_activity(output, errors, time_limit - (Clock::now() - began), supervision.usual_mask());
    exited = child_has_exited();
    run.time = Clock::now() - began;
    output.drain();
    errors.drain();
  }
  const int status = end_child();
  run.output = output.text();
  run.errors = errors.text();
  if (output.overflowed()) {
    run.ending = Run::Ending::flooded;
  } else if (!exited) {
    run.ending = Run::Ending::timed_out;
  } else {
    run.ending = WIFSIGNALED(status) ? Run::Ending::signalled : Run::Ending::exited;
    run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }
  return run;
}

std::string shell_word(const std::string& word) {
  const char* const plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./:,";
  if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) return word;
  std::string text = "'";
  for (const char character : word) text += character == '\'' ? "'\\''" : std::string(1, character);
  return text + '\'';
}

std::string signal_name(int signal) { return strsignal(signal); }

}  // namespace lilypad::app

#else

namespace lilypad::app {

bool is_terminal(std::FILE* /*file*/) { return false; }

void survive_failed_writes() {}

Run run_program(std::vector<std::string> /*command*/, std::string_view /*input*/, Seconds /*time_limit*/) {
  throw std::runtime_error("running another program needs a POSIX system");
}

std::string shell_word(const std::string& word) { return word; }

std::string signal_name(int signal) { return std::to_string(signal); }

}  // namespace lilypad::app

#endif
