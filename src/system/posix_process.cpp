/// Runs other programs on POSIX systems.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <malloc.h>
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <memory>
#include <ratio>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "system/clean_up.hpp"
#include "system/commands.hpp"
#include "system/posix_signals.hpp"
#include "system/process.hpp"
#include "system/streams.hpp"
#include "system/units.hpp"

namespace lilypad::app {
namespace {

[[noreturn]] void fail(int error = errno) { throw std::system_error(error, std::generic_category()); }

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {
    if (number < 0) fail();
    // If one of lilypad's standard streams is closed, this could take its number and be lost in the child.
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

/// A pipe from the child. lilypad keeps both ends open, as it waits for the child's exit and not the pipe's
/// end.
class Pipe {
 public:
  Pipe() : Pipe(new_ends()) { fcntl(read_end.number(), F_SETFL, O_NONBLOCK); }

  /// Returns some of what the child has written. The text is valid until the next call.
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

std::size_t peak_memory_in(const rusage& usage) {
#ifdef __APPLE__
  return static_cast<std::size_t>(usage.ru_maxrss);
#else
  return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
#endif
}

/// Says whether nobody has read a file since its access time was set to zero. Some file systems keep no such
/// time, so this reads a byte itself to see that this one does.
bool is_still_unread(int file) {
  const auto was_accessed = [&] {
    struct stat status {};
    return fstat(file, &status) != 0 || status.st_atime != 0;
  };
  char byte = 0;
  return !was_accessed() && pread(file, &byte, 1, 0) == 1 && was_accessed();
}

/// The child sends this to lilypad just before exec, and again if that fails.
struct StartReport {
  std::size_t inherited_memory = 0;
  std::int64_t error = 0;
};

[[noreturn]] void exec_in_child(const std::string& program, ProcessSpec spec,
                                const std::array<int, 3>& streams, int report_pipe) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::max(stack.rlim_cur, std::min<rlim_t>(stack_bytes, stack.rlim_max));
  setrlimit(RLIMIT_STACK, &stack);
  const rlimit no_core_file{};
  setrlimit(RLIMIT_CORE, &no_core_file);

  int stream = 0;
  for (const int descriptor : streams) dup2(descriptor, stream++);
  for (const auto& [name, value] : spec.environment) setenv(name.c_str(), value.c_str(), 1);
  std::vector<char*> words(spec.command.size() + 1);
  std::transform(spec.command.begin(), spec.command.end(), words.begin(),
                 [](std::string& word) { return word.data(); });

  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  StartReport report{peak_memory_in(usage)};
  const auto send_report = [&] { return write(report_pipe, &report, sizeof report) > 0; };
  if (send_report() && (spec.folder.empty() || chdir(spec.folder.c_str()) == 0))
    execv(program.c_str(), words.data());
  report.error = errno;
  send_report();
  _exit(127);
}

class PosixProcess : public Process {
 public:
  PosixProcess(const std::string& program, const ProcessSpec& spec)
      : time_limit_(spec.time_limit), input_(open(spec.input_file.c_str(), O_RDONLY)) {
    clear_access_time(spec.input_file);
#ifdef __linux__
    // lilypad becomes the parent of any descendant whose own parent ends, so that it also learns the peak
    // memory of such a descendant.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
#ifdef __GLIBC__
    // The child would inherit memory that is already freed, and that would hide its own peak.
    malloc_trim(0);
#endif
    child_ = fork_group();
    if (child_ < 0) fail();
    if (child_ == 0) {
      exec_in_child(program, spec, {input_.number(), output_.write_end.number(), errors_.write_end.number()},
                    reports_.write_end.number());
    }
    began_ = time_awake();
  }
  PosixProcess(const PosixProcess&) = delete;
  PosixProcess& operator=(const PosixProcess&) = delete;
  ~PosixProcess() override {
    if (child_ != 0) try_to_clean_up([&] { kill_and_reap(); });
  }

  ProcessResult wait(const Watcher& watcher) override {
    Seconds time{};
    bool exited = false;
    for (bool go_on = true; go_on && !exited && time < time_limit_ && !was_interrupted();) {
      if (!has_exited()) await_activity(time_limit_ - time);
      time = time_awake() - began_;
      exited = has_exited();
      go_on = watcher(output_.take(), errors_.take());
    }
    ProcessResult result = kill_and_reap();
    // What is left is at most a full pipe, unless a process that left the group still writes.
    for (int blocks = 0; blocks < 64; ++blocks) {
      const std::array<std::string_view, 2> rest{output_.take(), errors_.take()};
      if ((rest[0].empty() && rest[1].empty()) || !watcher(rest[0], rest[1])) break;
    }
    const StartReport report = last_report();
    if (report.error != 0) fail(static_cast<int>(report.error));
    constexpr std::size_t growth_before_exec = std::size_t{256} << 10;
    result.peak_memory_is_upper_bound = result.peak_memory <= report.inherited_memory + growth_before_exec;
    if (!exited) result.kind = ProcessResult::Kind::killed;
    result.time = time;
    result.moved_in_input = lseek(input_.number(), 0, SEEK_CUR) != 0;
    result.left_input_unread = !result.moved_in_input && is_still_unread(input_.number());
    return result;
  }

 private:
  /// Returns when the child writes or exits, or after a short time.
  void await_activity(Seconds time_left) const {
    constexpr Seconds longest_wait{0.02};
    sigset_t mask;
    sigprocmask(SIG_SETMASK, nullptr, &mask);
    sigdelset(&mask, SIGCHLD);
    fd_set readable{};
    for (const Pipe* pipe : {&output_, &errors_}) FD_SET(pipe->read_end.number(), &readable);
    timespec timeout{};
    timeout.tv_nsec =
        std::chrono::ceil<std::chrono::duration<long, std::nano>>(std::min(time_left, longest_wait)).count();
    pselect(std::max(output_.read_end.number(), errors_.read_end.number()) + 1, &readable, nullptr, nullptr,
            &timeout, &mask);
  }

  /// Leaves the child unreaped, so that no other process can take its number before its group is killed.
  bool has_exited() const {
    siginfo_t information{};
    waitid(P_PID, static_cast<id_t>(child_), &information, WEXITED | WNOHANG | WNOWAIT);
    // macOS also reports a child that is only stopped.
    return information.si_code == CLD_EXITED || information.si_code == CLD_KILLED ||
           information.si_code == CLD_DUMPED;
  }

  ProcessResult kill_and_reap() {
    const pid_t child = std::exchange(child_, 0);
    signal_group(child, SIGKILL);
    forget_group(child);
    ProcessResult result;
    const auto reap = [&](pid_t which, int* status) {
      rusage usage{};
      while (wait4(which, status, 0, &usage) < 0) {
        if (errno != EINTR) return false;
      }
      result.peak_memory = std::max(result.peak_memory, peak_memory_in(usage));
      return true;
    };
    int status = 0;
    reap(child, &status);
    while (reap(-child, nullptr)) continue;
    if (WIFSIGNALED(status)) {
      const int signal = WTERMSIG(status);
      result.kind = ProcessResult::Kind::crashed;
      result.status = signal;
      result.crash = "signal " + std::to_string(signal) + " (" + strsignal(signal) + ')';
      result.hit_a_trap = signal == SIGILL || signal == SIGTRAP;
    } else {
      result.status = WEXITSTATUS(status);
    }
    return result;
  }

  StartReport last_report() {
    StartReport report;
    const std::string_view bytes = reports_.take();
    if (bytes.size() >= sizeof report)
      std::memcpy(&report, &bytes[bytes.size() - sizeof report], sizeof report);
    return report;
  }

  Seconds time_limit_;
  Descriptor input_;  // The child shares its offset.
  Pipe output_;
  Pipe errors_;
  Pipe reports_;
  pid_t child_ = 0;
  std::chrono::steady_clock::time_point began_;
};

}  // namespace

std::unique_ptr<Process> start_process(const std::string& program, const ProcessSpec& spec) {
  return std::make_unique<PosixProcess>(program, spec);
}

}  // namespace lilypad::app
