#include "checking/checked_build.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "building/c_compiler.hpp"
#include "building/tools.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "system/units.hpp"

namespace lilypad::app {
namespace {

constexpr const char* pattern_option = "-ftrivial-auto-var-init=pattern";
constexpr const char* zero_option = "-ftrivial-auto-var-init=zero";

Checks best_checks(const Macros& macros) {
  if (macros.count("__clang__") != 0) return Checks::sanitizers;
  return macros.count("__MINGW32__") != 0 ? Checks::traps : Checks::static_sanitizers;
}

/// Each library rejects or ignores the others' macros.
std::string library_assertions(const Macros& macros) {
  const auto libcxx = macros.find("_LIBCPP_VERSION");
  if (libcxx == macros.end()) return "-D_GLIBCXX_ASSERTIONS";
  // The version is 14000 for 14 and 15000 for 15, and from 16 on it has six digits.
  if (libcxx->second < 15000) return "-D_LIBCPP_DEBUG=0";
  return libcxx->second < 180000 ? "-D_LIBCPP_ENABLE_ASSERTIONS=1"
                                 : "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
}

}  // namespace

CheckedBuild::CheckedBuild(CCompiler compiler)
    : compiler_(std::move(compiler)),
      macros_(compiler_.read_macros({pattern_option})),
      fills_variables_(!macros_.empty()) {
  if (!fills_variables_) macros_ = compiler_.read_macros();
  checks_ = best_checks(macros_);
  first_compile_ = start_compiler(Fill::pattern);
}

std::optional<std::string> CheckedBuild::executable(Fill fill) {
  if (first_compile_) is_built_[Fill::pattern] = std::exchange(first_compile_, {})->wait().succeeded();
  // A source that has been edited since the ordinary build is another program.
  if (is_built_.count(fill) == 0)
    is_built_[fill] =
        checks_ != Checks::none && !compiler_.has_source_changed() && start_compiler(fill).wait().succeeded();
  return is_built_[fill] ? std::optional(file_for(fill)) : std::nullopt;
}

bool CheckedBuild::can_start() {
  if (has_started_ || checks_ >= Checks::traps) return true;
  const ScratchFolder& scratch = compiler_.scratch();
  write_file(scratch.file("empty.c"), "int main(void) { return 0; }\n");
  ProcessSpec spec{{scratch.file("empty.exe")}, scratch.file("empty.c"), Seconds(10)};
  spec.environment = checked_environment("stderr", Fill::pattern, StackTraces::addresses);
  const Arguments build =
      concatenated({{spec.input_file}, all_options(Fill::pattern), compiler_.linking(spec.command[0])});
  has_started_ = compiler_.run(build).succeeded() && StartedCommand(spec).wait().succeeded();
  return has_started_;
}

void CheckedBuild::fall_back() {
  checks_ = static_cast<Checks>(static_cast<int>(checks_) + 1);
  // GCC 12 rejects some right programs if it has to fill their variables.
  if (checks_ == Checks::none && std::exchange(fills_variables_, false)) checks_ = best_checks(macros_);
  is_built_.clear();
}

Arguments CheckedBuild::fill_options(Fill fill) const {
  if (!fills_variables_) return {};
  if (fill != Fill::zero) return {pattern_option};
  if (!compiler_.read_macros({zero_option}).empty()) return {zero_option};
  return {zero_option, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"};
}

std::string CheckedBuild::file_for(Fill fill) const {
  return compiler_.scratch().file("checked-" + std::to_string(static_cast<int>(fill)) + ".exe");
}

Arguments CheckedBuild::all_options(Fill fill) const {
  // Without the macro, every fill's build is of the same code.
  Arguments options{"-w", "-g1", fill == Fill::true_bools ? "-O1" : "-O0", "-U__OPTIMIZE__"};
  // The address sanitizer misses an index that stays inside an outer array, or inside a vector's capacity.
  // The bounds check finds the first, and the library's assertions find the second.
  options.emplace_back(is_clang() ? "-fsanitize=array-bounds,return" : "-fsanitize=bounds-strict,return");
  options.push_back(library_assertions(macros_));
  if (checks_ == Checks::traps) {
    options.emplace_back("-fsanitize-undefined-trap-on-error");
  } else {
    options.emplace_back("-fsanitize=address");
    // Right programs fail these checks too, so they are no faults. A trap would end the program.
    options.emplace_back(
        "-fsanitize=signed-integer-overflow,shift,float-cast-overflow,integer-divide-by-zero");
    if (fill != Fill::true_bools) options.emplace_back("-fsanitize=bool");
    // Older sanitizers may crash at start-up if the kernel loads the executable at a very random address.
    if (macros_.count("__linux__") != 0) options.emplace_back("-no-pie");
  }
  if (checks_ == Checks::static_sanitizers)
    options.insert(options.end(), {"-static-libasan", "-static-libubsan"});
  return concatenated({options, fill_options(fill)});
}

StartedCommand CheckedBuild::start_compiler(Fill fill) const {
  return compiler_.start(concatenated({all_options(fill), compiler_.linking(file_for(fill))}));
}

Environment checked_environment(const std::string& log, Fill fill, StackTraces traces) {
  constexpr std::size_t filled_in_each_block = 4 * mebibyte;  // This holds a table of 1000 by 1000 ints.
  const std::string common = "log_path=" + log +
                             ":color=never:handle_abort=1:handle_sigfpe=0:allow_addr2line=1:symbolize=" +
                             (traces == StackTraces::source_lines ? '1' : '0');
  // A leak or a mismatched delete is no fault in a contest.
  return {{"ASAN_OPTIONS",
           common +
               ":detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:"
               "verify_asan_link_order=0:detect_stack_use_after_return=0:print_legend=0:malloc_fill_byte=" +
               (fill == Fill::zero ? "0" : "254") +
               ":max_malloc_fill_size=" + std::to_string(filled_in_each_block)},
          {"UBSAN_OPTIONS", common + ":print_stacktrace=1"}};
}

}  // namespace lilypad::app
