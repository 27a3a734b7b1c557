#include "building/checked_build.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "building/c_compiler.hpp"
#include "building/check_hooks.hpp"
#include "building/tools.hpp"
#include "files/files.hpp"
#include "system/process.hpp"
#include "system/system.hpp"

namespace lilypad::app {
namespace {

/// This much of the stack, and of each block on the heap, is filled. It holds a table of 1000 by 1000 ints.
constexpr std::size_t filled_bytes = 4 * mebibyte;

}  // namespace

StartedCheckedBuild::StartedCheckedBuild(CCompiler compiler)
    : compiler_(std::move(compiler)),
      executable_(compiler_.scratch().file("checked.exe")),
      source_text_(read_file(compiler_.source())),
      macros_(compiler_.read_macros()),
      checks_(macros_.count("__MINGW32__") != 0 && macros_.count("__clang__") == 0 ? Checks::traps
                                                                                   : Checks::sanitizers),
      compiling_(start_compiler()) {}

std::optional<CheckedBuild> StartedCheckedBuild::wait() {
  while (!compiling_.wait().succeeded() || !can_start()) {
    if (std::exchange(checks_, Checks::traps) == Checks::traps) return std::nullopt;
    compiling_ = start_compiler();
  }
  const Arguments options = concatenated({fault_checks(), {"-fno-sanitize-recover=all"}});
  return CheckedBuild{executable_, source_text_, checks_, compiler_.command_for_user(options, macros_)};
}

/// Returns the options for the checks that no right program fails. The address sanitizer misses an index that
/// stays inside an outer array, or inside a vector's capacity. The bounds check finds the first, and the
/// library's assertions find the second.
Arguments StartedCheckedBuild::fault_checks() const {
  std::string assertions = "-D_GLIBCXX_ASSERTIONS";
  if (const auto libcxx = macros_.find("_LIBCPP_VERSION"); libcxx != macros_.end()) {
    assertions = libcxx->second < 15000 ? "-D_LIBCPP_DEBUG=0"
                                        : "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
  }
  return {
      "-g1",
      macros_.count("__clang__") != 0 ? "-fsanitize=array-bounds,return" : "-fsanitize=bounds-strict,return",
      checks_ == Checks::traps ? "-fsanitize-undefined-trap-on-error" : "-fsanitize=address", assertions};
}

StartedCommand StartedCheckedBuild::start_compiler() const {
  const std::string hooks = compiler_.scratch().file("lilypad_check_hooks.c");
  write_file(hooks, check_hooks_source);
  Arguments options{hooks, "-O0", "-w", "-DLILYPAD_FILLED_BYTES=" + std::to_string(filled_bytes)};
  if (checks_ == Checks::sanitizers) {
    // Right programs fail these checks too, so they only explain a failure. A trap would end the program.
    options.emplace_back(
        "-fsanitize=bool,signed-integer-overflow,shift,float-cast-overflow,integer-divide-by-zero");
    options.emplace_back("-DLILYPAD_SANITIZERS");
    // Older sanitizers may crash at start-up if the kernel loads the executable at a very random address.
    if (macros_.count("__linux__") != 0) options.emplace_back("-no-pie");
  }
  return compiler_.start(concatenated({options, fault_checks(), compiler_.linking(executable_)}));
}

/// A crash at start-up may be chance, so the build gets a few tries.
bool StartedCheckedBuild::can_start() const {
  constexpr int most_tries = 3;
  ProcessSpec spec{{executable_}, compiler_.scratch().file("nothing"), Seconds(10)};
  write_file(spec.input_file, "");
  spec.environment = checked_environment("", Fill::zero, StackTraces::addresses);
  spec.environment.erase("LILYPAD_FILL");
  for (int tries = 0; tries < most_tries; ++tries) {
    if (StartedCommand(spec).wait().succeeded()) return true;
  }
  return false;
}

Environment checked_environment(const std::string& log, Fill fill, StackTraces traces) {
  const std::string byte = std::to_string(static_cast<int>(fill));
  const std::string common = std::string("color=never:allow_addr2line=1:symbolize=") +
                             (traces == StackTraces::source_lines ? '1' : '0');
  // A leak or a mismatched delete is no fault in a contest. Looking for a use after return would move local
  // arrays off the stack, and so out of the fill.
  return {
      {"ASAN_OPTIONS", common +
                           ":detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
                           "detect_odr_violation=0:verify_asan_link_order=0:detect_stack_use_after_return=0:"
                           "handle_sigfpe=0:print_legend=0:malloc_fill_byte=" +
                           byte + ":max_malloc_fill_size=" + std::to_string(filled_bytes)},
      {"UBSAN_OPTIONS", common},
      // Binding a function at its first call would overwrite the top of the filled stack.
      {"LD_BIND_NOW", "1"},
      {"LILYPAD_FILL", byte},
      {"LILYPAD_LOG", log}};
}

}  // namespace lilypad::app
