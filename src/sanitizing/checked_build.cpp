#include "sanitizing/checked_build.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "building/c_compiler.hpp"
#include "building/tools.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

constexpr const char* pattern_option = "-ftrivial-auto-var-init=pattern";
constexpr const char* zero_option = "-ftrivial-auto-var-init=zero";

std::vector<Checks> checks_to_try(const Macros& macros) {
  if (macros.count("__clang__") != 0) return {Checks::sanitizers, Checks::traps};
  if (macros.count("__MINGW32__") != 0) return {Checks::traps};
  return {Checks::static_sanitizers, Checks::sanitizers, Checks::traps};
}

/// Returns the line of a failed compile that says the most.
std::string first_error_of(const Run& compile) {
  for (const std::string_view line : split(compile.errors, '\n')) {
    const std::string lower = lower_case(line);
    if (contains(lower, "error") || contains(lower, "undefined") || contains(lower, "cannot"))
      return "the compiler says: " + abridged(line, 2 * screen_width);
  }
  return compile.was_killed() ? "the compiler did not finish"
                              : "the compiler ended with " + compile.process.ending();
}

/// Each library rejects or ignores the others' macros. No debug mode is used, since that would also blame a
/// comparator with >=, which judges accept.
std::string library_assertions(const Macros& macros) {
  const auto libcxx = macros.find("_LIBCPP_VERSION");
  if (libcxx == macros.end()) return "-D_GLIBCXX_ASSERTIONS";
  // The version is 14000 for 14 and 15000 for 15, and from 16 on it has six digits.
  if (libcxx->second < 15000) return "-D_LIBCPP_ASSERT(holds,message)=((holds)?(void)0:__builtin_trap())";
  return libcxx->second < 180000 ? "-D_LIBCPP_ENABLE_ASSERTIONS=1"
                                 : "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";
}

}  // namespace

CheckedBuild::CheckedBuild(CCompiler compiler)
    : compiler_(std::move(compiler)), macros_(compiler_.read_macros({pattern_option})) {
  const bool can_fill = !macros_.empty();
  if (!can_fill) macros_ = compiler_.read_macros();
  for (const Checks checks : checks_to_try(macros_)) {
    if (can_fill) recipes_.insert(recipes_.end(), {{checks, true, false}, {checks, true, true}});
    recipes_.insert(recipes_.end(), {{checks, false, false}, {checks, false, true}});
  }
  first_compile_ = start_compiler(Fill::pattern);
}

bool CheckedBuild::finish_building() {
  while (!has_given_up_ && !executable(Fill::pattern)) {
    if (!fall_back_unless_it_starts()) go_to_recipe(current_ + 1);
  }
  return !has_given_up_;
}

std::optional<std::string> CheckedBuild::executable(Fill fill) {
  if (fill == Fill::positive_heap) fill = Fill::pattern;
  if (first_compile_) is_built_[Fill::pattern] = wait_for(*std::exchange(first_compile_, {}));
  if (is_built_.count(fill) == 0) {
    // A source that has been edited since the ordinary build is another program.
    const bool has_changed = compiler_.has_source_changed();
    if (has_changed) latest_error_ = "the source has changed";
    is_built_[fill] = !has_changed && !has_given_up_ && wait_for(start_compiler(fill));
  }
  return is_built_[fill] ? std::optional(file_for(fill)) : std::nullopt;
}

bool CheckedBuild::fall_back_unless_it_starts() {
  if (checks() == Checks::traps || checks_that_start_ == checks()) return false;
  if (can_start()) {
    checks_that_start_ = checks();
    return false;
  }
  std::size_t next = current_;
  while (recipes_[next].checks == checks()) ++next;
  go_to_recipe(next);
  return true;
}

bool CheckedBuild::can_start() {
  const ScratchFolder& scratch = compiler_.scratch();
  write_file(scratch.file("empty.c"), "int main(void) { return 0; }\n");
  ProcessSpec spec{{scratch.file("empty.exe")}, scratch.file("empty.c"), Seconds(10)};
  spec.environment = checked_environment("stderr", Fill::pattern, StackTraces::addresses);
  const Arguments build =
      concatenated({{spec.input_file}, all_options(Fill::pattern), compiler_.linking(spec.command[0])});
  return compiler_.run(build).succeeded() && StartedCommand(spec).wait().succeeded();
}

void CheckedBuild::go_to_recipe(std::size_t index) {
  has_given_up_ = index == recipes_.size();
  if (!has_given_up_) current_ = index;
  is_built_.clear();
}

/// Waits for a compile, and says whether it succeeded.
bool CheckedBuild::wait_for(StartedCommand compile) {
  const Run run = compile.wait();
  if (!run.succeeded()) latest_error_ = first_error_of(run);
  return run.succeeded();
}

Arguments CheckedBuild::fill_options(Fill fill) const {
  if (!fills_variables()) return {};
  if (fill != Fill::zero) return {pattern_option};
  if (!compiler_.read_macros({zero_option}).empty()) return {zero_option};
  return {zero_option, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"};
}

std::string CheckedBuild::file_for(Fill fill) const {
  return compiler_.scratch().file("checked-" + std::to_string(static_cast<int>(fill)) + ".exe");
}

Arguments CheckedBuild::all_options(Fill fill) const {
  // Without the macro, every fill's build is of the same code.
  Arguments options{"-w", "-g1", "-U__OPTIMIZE__"};
  if (recipe().is_optimised) {
    options.emplace_back("-O2");
    // The checks can make a function too large to inline, so C's older rule gives it a definition.
    if (!is_cpp()) options.emplace_back("-fgnu89-inline");
  } else {
    options.emplace_back(fill == Fill::true_bools ? "-O1" : "-O0");
  }
  // The address sanitizer misses an index that stays inside an outer array, or inside a vector's capacity.
  // The bounds check finds the first, and the library's assertions find the second.
  options.emplace_back(is_clang() ? "-fsanitize=array-bounds,return" : "-fsanitize=bounds-strict,return");
  options.push_back(library_assertions(macros_));
  if (checks() == Checks::traps) {
    options.emplace_back("-fsanitize-undefined-trap-on-error");
    // Before version 12, libstdc++ prints a failed assertion on standard output, and then aborts with that
    // text still in the buffer. So its abort becomes a trap, which needs no text.
    options.emplace_back("-D__builtin_abort=__builtin_trap");
  } else {
    options.emplace_back("-fsanitize=address");
    // Right programs fail these checks too, so they are no faults. A trap would end the program.
    options.emplace_back(
        "-fsanitize=signed-integer-overflow,shift,float-cast-overflow,integer-divide-by-zero");
    if (fill != Fill::true_bools) options.emplace_back("-fsanitize=bool");
    // Older sanitizers may crash at start-up if the kernel loads the executable at a very random address.
    if (macros_.count("__linux__") != 0) options.emplace_back("-no-pie");
  }
  if (checks() == Checks::static_sanitizers)
    options.insert(options.end(), {"-static-libasan", "-static-libubsan"});
  return concatenated({options, fill_options(fill)});
}

StartedCommand CheckedBuild::start_compiler(Fill fill) const {
  return compiler_.start(concatenated({all_options(fill), compiler_.linking(file_for(fill))}));
}

Environment checked_environment(const std::string& log, Fill fill, StackTraces traces) {
  constexpr std::size_t filled_in_each_block = 4 * mebibyte;  // This holds a table of 1000 by 1000 ints.
  const int nonzero_byte = fill == Fill::positive_heap ? 0x7E : 0xFE;  // Either is huge in a double too.
  // A library's failed assertion ends in an abort or in a trap.
  const std::string common = "log_path=" + log +
                             ":color=never:handle_abort=1:handle_sigill=1:handle_sigtrap=1:handle_sigfpe=0:"
                             "allow_addr2line=1:symbolize=" +
                             (traces == StackTraces::source_lines ? '1' : '0');
  // A leak or a mismatched delete is no fault in a contest.
  return {{"ASAN_OPTIONS",
           common +
               ":detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:"
               "verify_asan_link_order=0:detect_stack_use_after_return=0:print_legend=0:malloc_fill_byte=" +
               std::to_string(fill == Fill::zero ? 0 : nonzero_byte) +
               ":max_malloc_fill_size=" + std::to_string(filled_in_each_block)},
          {"UBSAN_OPTIONS", common + ":print_stacktrace=1"}};
}

}  // namespace lilypad::app
