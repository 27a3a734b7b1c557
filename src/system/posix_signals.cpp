#include "system/posix_signals.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "system/commands.hpp"
#include "system/process.hpp"

namespace lilypad::app {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::array<int, 2> write_signals{SIGPIPE, SIGXFSZ};
constexpr std::array<int, 6> handled_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCHLD};

// The signal handler uses these three.
std::array<std::atomic<pid_t>, most_processes_at_once> group_leaders{};  // A free slot holds 0.
std::atomic<int> interruption{0};
std::atomic<Clock::rep> suspended_ticks{0};

void signal_all_groups(int signal) {
  for (const pid_t leader : group_leaders) {
    if (leader != 0) signal_group(leader, signal);
  }
}

template <class Signals>
sigset_t set_of(const Signals& signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  return set;
}

void raise_with_default_action(int signal) {
  struct sigaction plain {};
  struct sigaction ours {};
  plain.sa_handler = SIG_DFL;
  sigaction(signal, &plain, &ours);
  const sigset_t just_this = set_of(std::array{signal});
  std::raise(signal);
  sigprocmask(SIG_UNBLOCK, &just_this, nullptr);
  sigaction(signal, &ours, nullptr);
}

/// SIGCHLD is handled only so that it wakes pselect.
void on_signal(int signal) {
  const int error = errno;
  if (signal == SIGTSTP) {
    const Clock::time_point since = Clock::now();
    signal_all_groups(SIGSTOP);
    raise_with_default_action(SIGTSTP);
    suspended_ticks += (Clock::now() - since).count();
    signal_all_groups(SIGCONT);
  } else if (signal != SIGCHLD) {
    interruption = signal;
    signal_all_groups(SIGKILL);
  }
  errno = error;
}

/// No handler runs if lilypad is killed outright, so a shell waits for that and kills the groups. It reads
/// their numbers from a pipe, which ends when lilypad does. If it cannot be started, lilypad does without.
class Watchdog {
 public:
  Watchdog() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return;
    pipe_ = fcntl(ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(ends[1]);
    shell_ = fork();
    if (shell_ == 0) {
      setpgid(0, 0);
      dup2(ends[0], STDIN_FILENO);
      execl("/bin/sh", "sh", "-c",
            "exec >/dev/null 2>&1; while read line; do groups=$line; done; kill -s KILL -- $groups", nullptr);
      _exit(1);
    }
    close(ends[0]);
  }
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog() {
    close(pipe_);
    if (shell_ > 0) waitpid(shell_, nullptr, 0);
  }

  void send_groups() const {
    std::string line;
    for (const pid_t leader : group_leaders) {
      if (leader != 0) line += " -" + std::to_string(leader);
    }
    line += '\n';
    [[maybe_unused]] const ssize_t written = write(pipe_, line.data(), line.size());
  }

 private:
  int pipe_ = -1;
  pid_t shell_ = -1;
};

const Watchdog& watchdog() {
  static const Watchdog only;
  return only;
}

}  // namespace

Clock::time_point time_awake() {
  const Clock::time_point now = Clock::now();
  return now - Clock::duration(suspended_ticks);
}

pid_t fork_group() {
  const Watchdog& guard = watchdog();
  // NOLINTNEXTLINE(readability-qualified-auto): an array's iterator is not a pointer in every library.
  const auto slot = std::find(group_leaders.begin(), group_leaders.end(), 0);
  if (slot == group_leaders.end()) throw std::logic_error("too many programs are running at once");
  // A process that left an earlier program's group became lilypad's child, and is a zombie once it has ended.
  if (std::all_of(group_leaders.begin(), group_leaders.end(), [](pid_t leader) { return leader == 0; })) {
    while (waitpid(-1, nullptr, WNOHANG) > 0) continue;
  }
  const sigset_t blocked = set_of(handled_signals);
  sigset_t usual_mask;
  sigprocmask(SIG_BLOCK, &blocked, &usual_mask);
  const pid_t child = fork();
  const int error = errno;
  if (child >= 0) {
    // Both processes make the group, so that it exists before either goes on.
    *slot = child == 0 ? getpid() : child;
    setpgid(*slot, *slot);
  }
  if (child == 0) {
    guard.send_groups();
    // A pending Ctrl-Z would stop the child without lilypad's knowledge. Ignoring a signal discards it.
    for (const int signal : handled_signals) {
      if (std::signal(signal, SIG_IGN) != SIG_IGN) std::signal(signal, SIG_DFL);
    }
    for (const int signal : write_signals) std::signal(signal, SIG_DFL);
    sigdelset(&usual_mask, SIGCHLD);
  } else {
    sigaddset(&usual_mask, SIGCHLD);
  }
  sigprocmask(SIG_SETMASK, &usual_mask, nullptr);
  errno = error;
  return child;
}

void signal_group(pid_t leader, int signal) {
  kill(-leader, signal);
  kill(leader, signal);
}

void forget_group(pid_t leader) {
  std::replace(group_leaders.begin(), group_leaders.end(), leader, 0);
  watchdog().send_groups();
}

Arguments start_up(int count, char** words) {
  for (const int signal : write_signals) std::signal(signal, SIG_IGN);
  return {words + (count > 0 ? 1 : 0), words + count};
}

void defer_interruptions() {
  for (const int signal : handled_signals) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN && signal != SIGCHLD) continue;
    action.sa_handler = on_signal;
    action.sa_mask = set_of(handled_signals);
    // An interruption must also end a write that is waiting, so those signals do not restart calls.
    action.sa_flags = signal == SIGTSTP || signal == SIGCHLD ? SA_RESTART : 0;
    sigaction(signal, &action, nullptr);
  }
}

bool was_interrupted() { return interruption != 0; }

void end_as_interrupted() {
  raise_with_default_action(interruption);
  std::_Exit(128 + interruption);
}

}  // namespace lilypad::app
