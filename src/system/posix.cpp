#include <fcntl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <system_error>

#include "system/system.hpp"

namespace lilypad::app {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::array<int, 2> write_signals{SIGPIPE, SIGXFSZ};
constexpr std::array<int, 6> handled_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCHLD};

[[noreturn]] void fail(int error = errno) { throw std::system_error(error, std::generic_category()); }

// Shared with the signal handler.
std::atomic<pid_t> running_child{0};  // It leads its own process group.
std::atomic<int> interruption{0};
std::atomic<Clock::rep> suspended_ticks{0};

/// A clock that stands still while we are suspended.
Clock::time_point time_awake() {
  const Clock::time_point now = Clock::now();
  return now - Clock::duration(suspended_ticks);
}

void signal_child(int signal) {
  if (const pid_t child = running_child; child != 0) {
    kill(-child, signal);
    kill(child, signal);  // In case it has left its group.
  }
}

template <class Signals>
sigset_t set_of(const Signals& signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  return set;
}

/// Lets a signal do what it does when nobody handles it.
void suffer(int signal) {
  struct sigaction plain {};
  struct sigaction ours {};
  plain.sa_handler = SIG_DFL;
  sigaction(signal, &plain, &ours);
  const sigset_t just_this = set_of(std::array{signal});
  std::raise(signal);
  sigprocmask(SIG_UNBLOCK, &just_this, nullptr);
  sigaction(signal, &ours, nullptr);
}

/// SIGCHLD only wakes pselect.
void on_signal(int signal) {
  const int error = errno;
  if (signal == SIGTSTP) {
    const Clock::time_point since = Clock::now();
    signal_child(SIGSTOP);
    suffer(SIGTSTP);
    suspended_ticks += (Clock::now() - since).count();
    signal_child(SIGCONT);
  } else if (signal != SIGCHLD) {
    interruption = signal;
    signal_child(SIGKILL);
  }
  errno = error;
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {
    if (number < 0) fail();
    // If a standard stream of ours is closed, this could take its number and be lost in the child.
    number_ = fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(number);
    if (number_ < 0 || number_ >= FD_SETSIZE) fail(EMFILE);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number_); }

  int number() const { return number_; }

 private:
  int number_;
};

/// A pipe from the child. We hold both ends throughout: its exit, not the pipe's end, is what we wait for.
class Pipe {
 public:
  Pipe() : Pipe(new_ends()) { fcntl(read_end.number(), F_SETFL, O_NONBLOCK); }

  /// Some of what is waiting, valid until the next call.
  std::string_view take() {
    const ssize_t size = read(read_end.number(), block_.data(), block_.size());
    return {block_.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
  }

  const Descriptor read_end;
  const Descriptor write_end;

 private:
  explicit Pipe(std::array<int, 2> ends) : read_end(ends[0]), write_end(ends[1]) {}

  static std::array<int, 2> new_ends() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail();
    return ends;
  }

  std::array<char, 16384> block_{};
};

/// In the child, with the handled signals blocked. Returns only on failure.
void become(const Launch& launch, char* const* words, const std::array<int, 3>& streams,
            const sigset_t& mask) {
  setpgid(0, 0);
  // A Ctrl-Z from before we left our parent's group would stop us where it cannot know. Ignoring drops it.
  for (const int signal : handled_signals) {
    if (std::signal(signal, SIG_IGN) != SIG_IGN) std::signal(signal, SIG_DFL);
  }
  for (const int signal : write_signals) std::signal(signal, SIG_DFL);
  sigprocmask(SIG_SETMASK, &mask, nullptr);

  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::max(stack.rlim_cur, std::min<rlim_t>(stack_bytes, stack.rlim_max));
  setrlimit(RLIMIT_STACK, &stack);
  const rlimit no_core_file{};
  setrlimit(RLIMIT_CORE, &no_core_file);

  int stream = 0;
  for (const int descriptor : streams) dup2(descriptor, stream++);
  if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) execv(launch.program.c_str(), words);
}

/// While it lives, SIGCHLD is blocked except in pselect, so that it cannot slip in just before.
class Child {
 public:
  Child(const Launch& launch, const std::array<int, 3>& streams) {
    std::vector<std::string> copies = launch.words;
    std::vector<char*> words(copies.size() + 1);
    std::transform(copies.begin(), copies.end(), words.begin(),
                   [](std::string& word) { return word.data(); });

    sigset_t blocked = set_of(handled_signals);
    sigprocmask(SIG_BLOCK, &blocked, &usual_mask_);
    const pid_t child = fork();
    if (child == 0) {
      become(launch, words.data(), streams, usual_mask_);
      const int error = errno;
      _exit(write(start_error_.write_end.number(), &error, sizeof error) < 0 ? 126 : 127);
    }
    if (child < 0) {
      const int error = errno;
      sigprocmask(SIG_SETMASK, &usual_mask_, nullptr);
      fail(error);
    }
    setpgid(child, child);  // Whichever of us comes first, the group exists before we signal it.
    running_child = child;
    blocked = usual_mask_;
    sigaddset(&blocked, SIGCHLD);
    sigprocmask(SIG_SETMASK, &blocked, nullptr);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    reap(nullptr, nullptr);
    sigprocmask(SIG_SETMASK, &usual_mask_, nullptr);
  }

  void await(const Pipe& output, const Pipe& errors, Seconds most) const {
    fd_set readable{};
    for (const Pipe* pipe : {&output, &errors}) FD_SET(pipe->read_end.number(), &readable);
    timespec timeout{};
    timeout.tv_nsec = std::chrono::ceil<std::chrono::duration<long, std::nano>>(
                          std::clamp(most, Seconds(0), watch_interval))
                          .count();
    sigset_t mask = usual_mask_;
    sigdelset(&mask, SIGCHLD);
    pselect(std::max(output.read_end.number(), errors.read_end.number()) + 1, &readable, nullptr, nullptr,
            &timeout, &mask);
  }

  /// Leaves it unreaped, so that its number is still its own when we end its group.
  static bool has_exited() {
    siginfo_t information{};
    waitid(P_PID, static_cast<id_t>(running_child), &information, WEXITED | WNOHANG | WNOWAIT);
    // macOS also reports a child that is only stopped.
    return information.si_code == CLD_EXITED || information.si_code == CLD_KILLED ||
           information.si_code == CLD_DUMPED;
  }

  Ending end() {
    int status = 0;
    rusage usage{};
    reap(&status, &usage);
    if (const std::string_view bytes = start_error_.take(); !bytes.empty()) {
      int error = 0;
      std::memcpy(&error, bytes.data(), sizeof error);
      fail(error);
    }
    Ending ending;
    for (const timeval& part : {usage.ru_utime, usage.ru_stime}) {
      ending.processor_time += std::chrono::seconds(part.tv_sec) + std::chrono::microseconds(part.tv_usec);
    }
    if (WIFSIGNALED(status)) {
      ending.kind = Ending::Kind::crashed;
      ending.crash = "signal " + std::to_string(WTERMSIG(status)) + " (" + strsignal(WTERMSIG(status)) + ')';
    } else {
      ending.status = WEXITSTATUS(status);
    }
    return ending;
  }

 private:
  static void reap(int* status, rusage* usage) {
    signal_child(SIGKILL);
    const pid_t child = running_child.exchange(0);
    while (child != 0 && wait4(child, status, 0, usage) < 0 && errno == EINTR) continue;
  }

  Pipe start_error_;
  sigset_t usual_mask_{};
};

bool is_executable(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

std::vector<std::string> start_up(int count, char** words) {
  for (const int signal : write_signals) std::signal(signal, SIG_IGN);
  return {words + (count > 0 ? 1 : 0), words + count};
}

std::string environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::FILE* open_stream(const std::string& path, Access access) {
  if (access == Access::read) return std::fopen(path.c_str(), "rb");
  return std::fopen(path.c_str(), access == Access::replace ? "wb" : "wbx");
}

bool write_bytes(std::FILE* file, std::string_view text) {
  return (text.empty() || std::fwrite(text.data(), 1, text.size(), file) == text.size()) &&
         std::fflush(file) == 0;
}

bool is_terminal(std::FILE* file) { return isatty(fileno(file)) != 0; }

std::string read_typed_line(std::FILE* terminal) {
  std::string line;
  for (int byte = 0; byte != '\n' && (byte = std::getc(terminal)) != EOF;) line += static_cast<char>(byte);
  return line;
}

std::string temporary_folder() {
  const std::string chosen = environment_variable("TMPDIR");
  return !chosen.empty() && access((chosen + '/').c_str(), W_OK) == 0 ? chosen : "/tmp";
}

std::optional<std::string> find_program(const std::string& word) {
  if (word.find('/') != std::string::npos) return is_executable(word) ? std::optional(word) : std::nullopt;
  const char* const path = std::getenv("PATH");
  const std::string folders = path == nullptr ? "/bin:/usr/bin" : path;
  for (std::size_t first = 0, end = 0; first <= folders.size(); first = end + 1) {
    end = std::min(folders.find(':', first), folders.size());
    std::string file = (end == first ? "." : folders.substr(first, end - first)) + '/' + word;
    if (is_executable(file)) return file;
  }
  return std::nullopt;
}

std::string shell_word(const std::string& word) {
  const char* const plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./:,";
  if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) return word;
  std::string text = "'";
  for (const char character : word) text += character == '\'' ? "'\\''" : std::string(1, character);
  return text + '\'';
}

bool survives_as_argument(const std::string& /*word*/) { return true; }

std::vector<std::string> link_options() { return {"-lm"}; }

std::vector<std::string> python_names() { return {"python3", "python"}; }

Ending run_process(const Launch& launch, const Watcher& watcher) {
  const Descriptor input(open(launch.input_file.c_str(), O_RDONLY));
  Pipe output;
  Pipe errors;
  Child child(launch, {input.number(), output.write_end.number(), errors.write_end.number()});
  const Clock::time_point began = time_awake();
  Seconds time{};
  bool exited = false;
  for (bool go_on = true; go_on && !exited && time < launch.time_limit && !was_interrupted();) {
    child.await(output, errors, launch.time_limit - time);
    time = time_awake() - began;
    exited = Child::has_exited();
    go_on = watcher(output.take(), errors.take());
  }
  Ending ending = child.end();
  // What is left is at most a full pipe, unless a process that left the group still writes.
  for (int block = 0; block < 64; ++block) {
    const std::array<std::string_view, 2> rest{output.take(), errors.take()};
    if ((rest[0].empty() && rest[1].empty()) || !watcher(rest[0], rest[1])) break;
  }
  if (!exited) ending.kind = Ending::Kind::stopped;
  ending.time = time;
  return ending;
}

void defer_interruptions() {
  for (const int signal : handled_signals) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN && signal != SIGCHLD) continue;
    action.sa_handler = on_signal;
    action.sa_mask = set_of(handled_signals);
    // An interruption must also get us out of a write that waits.
    action.sa_flags = signal == SIGTSTP || signal == SIGCHLD ? SA_RESTART : 0;
    sigaction(signal, &action, nullptr);
  }
}

bool was_interrupted() { return interruption != 0; }

void end_as_interrupted() {
  suffer(interruption);
  std::_Exit(128 + interruption);
}

}  // namespace lilypad::app
