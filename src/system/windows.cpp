#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

// Only after windows.h.
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <memory>
#include <set>
#include <system_error>

#include "system/system.hpp"

namespace lilypad::app {
namespace {

[[noreturn]] void fail() {
  throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

std::wstring wide(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  result.resize(
      static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size)));
  return result;
}

std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), '\0');
  result.resize(static_cast<std::size_t>(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                          static_cast<int>(result.size()), nullptr, nullptr)));
  return result;
}

/// For calls that fill a buffer with a path or a variable, and return its length.
template <class Fill>
std::string text_from(Fill fill) {
  constexpr DWORD longest = 32768;
  std::wstring text(longest, L'\0');
  text.resize(std::min(fill(text.data(), longest), longest));
  return narrow(text);
}

HANDLE handle_of(std::FILE* file) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));  // NOLINT(performance-no-int-to-ptr)
}

/// Not every console knows escape codes, so ours become attributes.
bool write_to_console(HANDLE console, std::string_view text) {
  CONSOLE_SCREEN_BUFFER_INFO usual{};
  GetConsoleScreenBufferInfo(console, &usual);
  const int background = usual.wAttributes & 0xF0;
  const std::map<std::string_view, int> attributes{
      {red_text, background | FOREGROUND_INTENSITY | FOREGROUND_RED},
      {green_text, background | FOREGROUND_INTENSITY | FOREGROUND_GREEN},
      {plain_text, usual.wAttributes}};
  while (!text.empty()) {
    for (const auto& [code, attribute] : attributes) {
      if (text.substr(0, code.size()) != code) continue;
      SetConsoleTextAttribute(console, static_cast<WORD>(attribute));
      text.remove_prefix(code.size());
    }
    const std::string_view piece = text.substr(0, text.find('\x1B', 1));
    const std::wstring characters = wide(piece);
    DWORD written = 0;
    if (WriteConsoleW(console, characters.data(), static_cast<DWORD>(characters.size()), &written, nullptr) ==
        0)
      return false;
    text.remove_prefix(piece.size());
  }
  return true;
}

/// As the C runtime will take it apart: backslashes are plain, except before a quote.
std::string quoted(const std::string& word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char character : word) {
    if (character == '"') text.append(backslashes + 1, '\\');
    backslashes = character == '\\' ? backslashes + 1 : 0;
    text += character;
  }
  return text.append(backslashes, '\\') + '"';
}

/// Empty if the status is not a crash's.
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

using Handle = std::shared_ptr<void>;

Handle owned(HANDLE handle) {
  if (handle == nullptr || handle == INVALID_HANDLE_VALUE) fail();  // NOLINT(performance-no-int-to-ptr)
  return {handle, CloseHandle};
}

SECURITY_ATTRIBUTES inheritable{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};

/// A pipe from the child. It cannot be waited for, so it is large, and we look at it often.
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

  /// What is waiting.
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

Handle start_in_job(const Handle& job, const Launch& launch, const std::array<HANDLE, 3>& streams) {
  std::string line = '"' + launch.program + '"';
  std::replace(line.begin(), line.end(), '/', '\\');
  for (auto word = launch.words.begin() + 1; word != launch.words.end(); ++word) {
    line += ' ' + (word->empty() || word->find_first_of(" \t\n\v\"*?'") != std::string::npos ? quoted(*word)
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
    return CreateProcessW(wide(launch.program).c_str(), wide(line).data(), nullptr, nullptr, TRUE,
                          flags | CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr,
                          launch.folder.empty() ? nullptr : wide(launch.folder).c_str(), &start, &child) != 0;
  };
  SetEnvironmentVariableW(L"_NO_DEBUG_HEAP", L"1");            // Being debugged must not slow it down.
  if (!create(DEBUG_ONLY_THIS_PROCESS) && !create(0)) fail();  // A 32-bit program cannot debug a 64-bit one.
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
    if (attached_ == 0) return WaitForSingleObject(process_.get(), milliseconds) == WAIT_OBJECT_0;
    // Only its last event may end the wait, or that would be left for the next child's debugger.
    DEBUG_EVENT event{};
    if (WaitForDebugEvent(&event, milliseconds) == 0) return false;
    const DWORD kind = event.dwDebugEventCode;
    if (kind == CREATE_PROCESS_DEBUG_EVENT) CloseHandle(event.u.CreateProcessInfo.hFile);
    if (kind == LOAD_DLL_DEBUG_EVENT) CloseHandle(event.u.LoadDll.hFile);
    const bool pass_on = kind == EXCEPTION_DEBUG_EVENT && is_its_own(event.u.Exception);
    ContinueDebugEvent(event.dwProcessId, event.dwThreadId,
                       pass_on ? DBG_EXCEPTION_NOT_HANDLED : DBG_CONTINUE);
    return kind == EXIT_PROCESS_DEBUG_EVENT && WaitForSingleObject(process_.get(), INFINITE) == WAIT_OBJECT_0;
  }

  /// Once it has exited.
  DWORD status() const {
    DWORD status = fatal_exception_;
    if (status == 0) GetExitCodeProcess(process_.get(), &status);
    return status;
  }

 private:
  /// Whether the child is to handle an exception. Ends it if it has failed to.
  bool is_its_own(const EXCEPTION_DEBUG_INFO& exception) {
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

Seconds processor_time_of(const Handle& process) {
  std::array<FILETIME, 4> times{};  // Creation, exit, kernel and user.
  GetProcessTimes(process.get(), times.data(), &times[1], &times[2], &times[3]);
  std::chrono::duration<std::uint64_t, std::ratio<1, 10000000>> ticks{};
  for (const FILETIME& part : {times[2], times[3]})
    ticks += decltype(ticks)(std::uint64_t{part.dwHighDateTime} << 32 | part.dwLowDateTime);
  return ticks;
}

std::atomic<bool> interrupted{false};

BOOL WINAPI on_interruption(DWORD /*event*/) {
  interrupted = true;
  return TRUE;
}

}  // namespace

std::vector<std::string> start_up(int /*count*/, char** /*words*/) {
  // Text mode adds CR to output, and ends input at a byte 0x1A.
  for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // The arguments of main() have been through the ANSI code page.
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(narrow(words[index]));
  LocalFree(words);
  return arguments;
}

std::string environment_variable(const char* name) {
  const wchar_t* const value = _wgetenv(wide(name).c_str());
  return value == nullptr ? "" : narrow(value);
}

std::FILE* open_stream(const std::string& path, Access access) {
  const int writing = _O_WRONLY | _O_CREAT | (access == Access::create ? _O_EXCL : _O_TRUNC);
  const int descriptor =
      _wopen(wide(path).c_str(), _O_BINARY | _O_NOINHERIT | (access == Access::read ? _O_RDONLY : writing),
             _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, access == Access::read ? "rb" : "wb");
}

bool write_bytes(std::FILE* file, std::string_view text) {
  if (is_terminal(file)) return write_to_console(handle_of(file), text);
  return (text.empty() || std::fwrite(text.data(), 1, text.size(), file) == text.size()) &&
         std::fflush(file) == 0;
}

/// Unlike _isatty, this is false for NUL.
bool is_terminal(std::FILE* file) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(file), &mode) != 0;
}

std::string read_typed_line(std::FILE* terminal) {
  std::wstring line;
  std::array<wchar_t, 256> piece{};
  for (DWORD size = 1; size > 0 && (line.empty() || line.back() != L'\n'); line.append(piece.data(), size)) {
    if (ReadConsoleW(handle_of(terminal), piece.data(), piece.size(), &size, nullptr) == 0) size = 0;
  }
  return narrow(line.substr(0, line.find(L'\x1A')));  // Ctrl-Z ends the input.
}

std::string temporary_folder() {
  std::string chosen = environment_variable("TMPDIR");
  if (_waccess(wide(chosen).c_str(), W_OK) == 0) return chosen;
  return text_from([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); });
}

/// Only an .exe or a .com, since a batch file would be given to a shell.
std::optional<std::string> find_program(const std::string& word) {
  const std::string ending = word.substr(std::min(word.rfind('.'), word.size()));
  const bool is_whole = _stricmp(ending.c_str(), ".exe") == 0 || _stricmp(ending.c_str(), ".com") == 0;
  const std::wstring name = wide(is_whole ? word : word + ".exe");
  const std::wstring folders = wide(".;" + environment_variable("PATH"));
  std::string path = text_from([&](wchar_t* text, DWORD size) {
    return SearchPathW(folders.c_str(), name.c_str(), nullptr, size, text, nullptr);
  });
  if (word.empty() || path.empty() ||
      (GetFileAttributesW(wide(path).c_str()) & FILE_ATTRIBUTE_DIRECTORY) != 0)
    return std::nullopt;
  return path;
}

std::string shell_word(const std::string& word) {
  return word.empty() || word.find_first_of(" \t\"&|<>^()%!;,=`'$@{}*?") != std::string::npos ? quoted(word)
                                                                                              : word;
}

/// The arguments of main() go through the ANSI code page.
bool survives_as_argument(const std::string& word) {
  if (GetACP() == CP_UTF8) return true;
  BOOL lost = FALSE;
  WideCharToMultiByte(CP_ACP, WC_NO_BEST_FIT_CHARS, wide(word).c_str(), -1, nullptr, 0, nullptr, &lost);
  return lost == FALSE;
}

/// A stack's size is fixed at link time, and a static program needs no DLL of the compiler's.
std::vector<std::string> link_options() { return {"-static", "-Wl,--stack," + std::to_string(stack_bytes)}; }

/// A python3 here is often just a link to the Microsoft Store.
std::vector<std::string> python_names() { return {"py", "python", "python3"}; }

Ending run_process(const Launch& launch, const Watcher& watcher) {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX |
               SEM_NOOPENFILEERRORBOX);  // Children inherit it.
  const Handle input = owned(CreateFileW(wide(launch.input_file).c_str(), GENERIC_READ,
                                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inheritable,
                                         OPEN_EXISTING, 0, nullptr));
  const Pipe output;
  const Pipe errors;
  const Handle job = new_job();
  const Handle process = start_in_job(job, launch, {input.get(), output.write_end(), errors.write_end()});
  const auto began = std::chrono::steady_clock::now();
  Debugger debugger(process);
  Ending ending;
  bool exited = false;
  DWORD milliseconds = 1;
  for (bool go_on = true; go_on && !exited && ending.time < launch.time_limit && !interrupted;) {
    exited = debugger.await(milliseconds);
    ending.time = std::chrono::steady_clock::now() - began;
    const std::array<std::string, 2> written{output.take(), errors.take()};
    milliseconds = written[0].empty() && written[1].empty() ? 1 : 0;
    go_on = watcher(written[0], written[1]);
  }
  TerminateJobObject(job.get(), 1);
  for (bool gone = exited; !gone;) gone = debugger.await(1);
  const DWORD status = debugger.status();
  ending.status = static_cast<std::int32_t>(status);
  ending.crash = crash_name(status);
  ending.processor_time = processor_time_of(process);
  if (!ending.crash.empty()) ending.kind = Ending::Kind::crashed;
  if (!exited) ending.kind = Ending::Kind::stopped;
  return ending;
}

void defer_interruptions() {
  [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(on_interruption, TRUE);
}

bool was_interrupted() { return interrupted; }

void end_as_interrupted() { ExitProcess(CONTROL_C_EXIT); }

}  // namespace lilypad::app
