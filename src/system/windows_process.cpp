/// Runs other programs on Windows.
#include <windows.h>

// This header needs windows.h before it.
#include <psapi.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <system_error>
#include <utility>

#include "system/clean_up.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "system/units.hpp"
#include "system/windows_text.hpp"

namespace lilypad::app {
namespace {

[[noreturn]] void fail() {
  throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

/// Returns an empty string if the exit status does not stand for a crash.
std::string crash_name(DWORD status) {
  const std::map<DWORD, const char*> names{
      {0x20474343, "uncaught C++ exception"},   {0x80000003, "breakpoint"},
      {0xC0000005, "access violation"},         {0xC000001D, "illegal instruction"},
      {0xC0000094, "integer division by zero"}, {0xC0000095, "integer overflow"},
      {0xC0000096, "privileged instruction"},   {0xC00000FD, "stack overflow"},
      {0xC0000135, "a DLL is missing"},         {0xC0000139, "a DLL lacks a function"},
      {0xC0000374, "heap corruption"},          {0xC0000409, "abort, or a stack buffer overrun"}};
  const auto known = names.find(status);
  if (known == names.end() && status >> 16 != 0xC000) return "";
  std::array<char, 16> code{};
  std::snprintf(code.data(), code.size(), "0x%08lX", status);
  return (known == names.end() ? "exception" : known->second) + std::string(" (") + code.data() + ')';
}

/// A process that has been ended, or has said that it ends, is waited for no longer than this.
constexpr DWORD most_milliseconds_to_end = 2000;

using Handle = std::shared_ptr<void>;

Handle owned(HANDLE handle) {
  if (handle == nullptr || handle == INVALID_HANDLE_VALUE) fail();  // NOLINT(performance-no-int-to-ptr)
  return {handle, CloseHandle};
}

SECURITY_ATTRIBUTES inheritable{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};

/// A pipe from the child. It cannot be waited for, so it is large and is polled often.
class Pipe {
 public:
  Pipe() {
    std::array<HANDLE, 2> ends{};
    if (CreatePipe(&ends.front(), &ends.back(), &inheritable, 1 << 20) == 0) fail();
    read_end_ = owned(ends.front());
    write_end_ = owned(ends.back());
    SetHandleInformation(read_end_.get(), HANDLE_FLAG_INHERIT, 0);
  }

  HANDLE write_end() const { return write_end_.get(); }

  /// Returns what the child has written since the last call.
  std::string take() const {
    DWORD size = 0;
    PeekNamedPipe(read_end_.get(), nullptr, 0, nullptr, &size, nullptr);
    std::string text(size, '\0');
    if (size > 0) ReadFile(read_end_.get(), text.data(), size, &size, nullptr);
    text.resize(size);
    return text;
  }

 private:
  Handle read_end_;
  Handle write_end_;
};

/// Holds a process and all that it starts, and ends them even if we are killed. None shows a crash dialog.
Handle new_job() {
  Handle job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0)
    fail();
  return job;
}

/// A child inherits this process's environment, so this changes that for as long as it lives.
class EnvironmentChange {
 public:
  explicit EnvironmentChange(const Environment& changes) {
    for (const auto& [name, value] : changes) before_[name] = environment_variable(name.c_str());
    set(changes);
  }
  EnvironmentChange(const EnvironmentChange&) = delete;
  EnvironmentChange& operator=(const EnvironmentChange&) = delete;
  ~EnvironmentChange() {
    try_to_clean_up([&] { set(before_); });
  }

 private:
  static void set(const Environment& variables) {
    for (const auto& [name, value] : variables)
      SetEnvironmentVariableW(wide(name).c_str(), value.empty() ? nullptr : wide(value).c_str());
  }

  Environment before_;
};

Handle start_in_job(const Handle& job, const std::string& program, const ProcessSpec& spec,
                    const std::array<HANDLE, 3>& streams) {
  std::string line = '"' + program + '"';
  std::replace(line.begin(), line.end(), '/', '\\');
  for (auto word = spec.command.begin() + 1; word != spec.command.end(); ++word) {
    line +=
        ' ' + (word->empty() || word->find_first_of(" \t\n\v\"*?'") != std::string::npos ? in_quotes(*word)
                                                                                         : *word);
  }
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = streams[0];
  start.hStdOutput = streams[1];
  start.hStdError = streams[2];
  PROCESS_INFORMATION child{};
  // It is suspended until it is in the job, and in a group of its own so that Ctrl-C is ours alone.
  const auto create = [&](DWORD flags) {
    return CreateProcessW(wide(program).c_str(), wide(line).data(), nullptr, nullptr, TRUE,
                          flags | CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr,
                          spec.folder.empty() ? nullptr : wide(spec.folder).c_str(), &start, &child) != 0;
  };
  SetEnvironmentVariableW(L"_NO_DEBUG_HEAP", L"1");  // Being debugged must not slow it down.
  const EnvironmentChange change(spec.environment);
  // A debugged program stands still until it is waited for, which would keep two from running at once.
  // Starting one fails if lilypad is a 32-bit program and it is a 64-bit one.
  if ((spec.runs_beside_another || !create(DEBUG_ONLY_THIS_PROCESS)) && !create(0)) fail();
  Handle process = owned(child.hProcess);
  const Handle thread = owned(child.hThread);
  if (AssignProcessToJobObject(job.get(), process.get()) == 0) {
    TerminateProcess(process.get(), 1);
    fail();
  }
  ResumeThread(thread.get());
  return process;
}

/// Follows a child as its debugger. That way we meet a crash before any crash reporter does, and learn of
/// a stack overflow even where the exit status hides it, as under Wine.
class Debugger {
 public:
  explicit Debugger(Handle process) : process_(std::move(process)) {
    CheckRemoteDebuggerPresent(process_.get(), &attached_);
  }

  /// Waits for the child to do something, and says whether it has exited.
  bool await(DWORD milliseconds) {
    DEBUG_EVENT event{};
    if (attached_ == 0 || WaitForDebugEvent(&event, milliseconds) == 0)
      return WaitForSingleObject(process_.get(), attached_ == 0 ? milliseconds : 0) == WAIT_OBJECT_0;
    const DWORD kind = event.dwDebugEventCode;
    if (kind == CREATE_PROCESS_DEBUG_EVENT) CloseHandle(event.u.CreateProcessInfo.hFile);
    if (kind == LOAD_DLL_DEBUG_EVENT) CloseHandle(event.u.LoadDll.hFile);
    // An earlier child may have left events behind.
    const bool is_ours = event.dwProcessId == GetProcessId(process_.get());
    const bool pass_on = is_ours && kind == EXCEPTION_DEBUG_EVENT && is_for_the_child(event.u.Exception);
    const bool has_exited = is_ours && kind == EXIT_PROCESS_DEBUG_EVENT;
    ContinueDebugEvent(event.dwProcessId, event.dwThreadId,
                       pass_on ? DBG_EXCEPTION_NOT_HANDLED : DBG_CONTINUE);
    if (has_exited) WaitForSingleObject(process_.get(), most_milliseconds_to_end);
    return has_exited;
  }

  /// Returns the exit status, or the code of a fatal exception. The child must have exited.
  DWORD status() const {
    DWORD status = fatal_exception_;
    if (status == 0) GetExitCodeProcess(process_.get(), &status);
    return status;
  }

 private:
  /// Says whether to pass an exception on to the child. Ends the child if it has failed to handle it.
  bool is_for_the_child(const EXCEPTION_DEBUG_INFO& exception) {
    const DWORD code = exception.ExceptionRecord.ExceptionCode;
    const bool unhandled = exception.dwFirstChance == 0;
    if (fatal_exception_ == 0 && (unhandled || code == EXCEPTION_STACK_OVERFLOW)) fatal_exception_ = code;
    if (unhandled) TerminateProcess(process_.get(), code);
    // These are raised only because we are watching: the loader's breakpoints, and closing a bad handle.
    constexpr DWORD breakpoint_in_32_bits = 0x4000001F;
    const bool by_loader =
        (code == EXCEPTION_BREAKPOINT || code == breakpoint_in_32_bits) && breakpoints_.insert(code).second;
    return !by_loader && code != EXCEPTION_INVALID_HANDLE;
  }

  Handle process_;
  BOOL attached_ = 0;
  DWORD fatal_exception_ = 0;
  std::set<DWORD> breakpoints_;
};

bool has_processes(const Handle& job) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounting{};
  QueryInformationJobObject(job.get(), JobObjectBasicAccountingInformation, &accounting, sizeof accounting,
                            nullptr);
  return accounting.ActiveProcesses > 0;
}

std::size_t peak_memory_of(const Handle& process) {
  PROCESS_MEMORY_COUNTERS counters{};
  K32GetProcessMemoryInfo(process.get(), &counters, sizeof counters);
  return counters.PeakWorkingSetSize;
}

std::atomic<bool> interrupted{false};

BOOL WINAPI on_interruption(DWORD event) {
  interrupted = true;
  // When the console is closed, Windows ends this process as soon as the handler returns. The main thread
  // needs that time to clean up, and then ends the process itself.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(5 * most_milliseconds_to_end);
  return TRUE;
}

class WindowsProcess : public Process {
 public:
  WindowsProcess(const std::string& program, const ProcessSpec& spec) : time_limit_(spec.time_limit) {
    input_ = owned(CreateFileW(wide(spec.input_file).c_str(), GENERIC_READ,
                               FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inheritable,
                               OPEN_EXISTING, 0, nullptr));
    process_ = start_in_job(job_, program, spec, {input_.get(), output_.write_end(), errors_.write_end()});
    began_ = std::chrono::steady_clock::now();
  }
  WindowsProcess(const WindowsProcess&) = delete;
  WindowsProcess& operator=(const WindowsProcess&) = delete;

  /// TerminateJobObject returns before the processes are gone, and until then their files cannot be removed.
  ~WindowsProcess() override {
    TerminateJobObject(job_.get(), 1);
    process_.reset();
    for (DWORD waited = 0; waited < most_milliseconds_to_end && has_processes(job_); ++waited) Sleep(1);
  }

  ProcessResult wait(const Watcher& watcher) override {
    Debugger debugger(process_);
    ProcessResult result;
    bool exited = false;
    DWORD milliseconds = 1;
    for (bool go_on = true; go_on && !exited && result.time < time_limit_ && !interrupted;) {
      // The peak is read while the process runs too, since Wine forgets it at the exit.
      result.peak_memory = std::max(result.peak_memory, peak_memory_of(process_));
      exited = debugger.await(milliseconds);
      result.time = std::chrono::steady_clock::now() - began_;
      const std::array<std::string, 2> written{output_.take(), errors_.take()};
      milliseconds = written[0].empty() && written[1].empty() ? 1 : 0;
      go_on = watcher(written[0], written[1]);
    }
    TerminateJobObject(job_.get(), 1);
    for (DWORD waited = 0; !exited && waited < most_milliseconds_to_end && !debugger.await(1);) ++waited;
    const DWORD status = debugger.status();
    result.status = static_cast<std::int32_t>(status);
    result.crash = crash_name(status);
    result.hit_a_trap = status == EXCEPTION_ILLEGAL_INSTRUCTION || status == EXCEPTION_BREAKPOINT;
    result.moved_in_input = SetFilePointer(input_.get(), 0, nullptr, FILE_CURRENT) != 0;
    result.left_input_unread = !result.moved_in_input;
    result.peak_memory = std::max(result.peak_memory, peak_memory_of(process_));
    if (!result.crash.empty()) result.kind = ProcessResult::Kind::crashed;
    if (!exited) result.kind = ProcessResult::Kind::killed;
    return result;
  }

 private:
  Seconds time_limit_;
  Handle input_;  // The child shares its offset.
  Pipe output_;
  Pipe errors_;
  Handle job_ = new_job();
  Handle process_;
  std::chrono::steady_clock::time_point began_;
};

}  // namespace

std::unique_ptr<Process> start_process(const std::string& program, const ProcessSpec& spec) {
  // Children inherit this mode, in which an error opens no dialog.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
  return std::make_unique<WindowsProcess>(program, spec);
}

void defer_interruptions() {
  [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(on_interruption, TRUE);
}

bool was_interrupted() { return interrupted; }

void end_as_interrupted() { ExitProcess(CONTROL_C_EXIT); }

}  // namespace lilypad::app
