#include "running/checked_build.hpp"

#include <string>
#include <vector>

#include "files/files.hpp"
#include "running/process.hpp"
#include "running/tools.hpp"
#include "system/paths.hpp"
#include "system/system.hpp"

namespace lilypad::app {

const std::string& CheckedBuild::executable() {
  if (!executable_) executable_ = choose_checks() ? build(source_, unset_pattern_, "checked.exe") : "";
  return *executable_;
}

const std::string& CheckedBuild::zeroed_executable() {
  if (zeroed_executable_) return *zeroed_executable_;
  // Clang needs the second option before version 16. With neither, most unset variables are zero anyway.
  const std::string zero = "-ftrivial-auto-var-init=zero";
  const Arguments unset_zero = first_accepted(
      {{zero}, {zero, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"}});
  warnings_ = compiler_
                  .build(source_, {"-O2", "-Wall", "-Wno-error"}, scratch_.file("warnings.exe"),
                         [&] { zeroed_executable_ = build(source_, unset_zero, "zeroed.exe"); })
                  .errors;
  return *zeroed_executable_;
}

Arguments CheckedBuild::command_for_user() const {
  return compiler_.command_for_user(source_,
                                    checks_ + unset_pattern_ + Arguments{"-fno-sanitize-recover=all"});
}

/// Takes the most thorough checks with which an empty program builds and runs. Returns false if none does.
bool CheckedBuild::choose_checks() {
  // The address sanitizer misses an index that stays inside an outer array, or inside a vector's capacity.
  // The bounds check finds the first, and the assertions of libstdc++ and libc++ find the second.
  const std::string bounds =
      compiler_.accepts({"-fsanitize=bounds-strict"}) ? "bounds-strict" : "array-bounds";
  const Arguments assertions = compiler_.uses_libcxx()
                                   ? Arguments{"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"}
                                   : Arguments{"-D_GLIBCXX_ASSERTIONS"};
  unset_pattern_ = first_accepted({{"-ftrivial-auto-var-init=pattern"}});
  const std::string probe = scratch_.file("probe" + name_of(path_of(source_).extension()));
  write_file(probe, "int main(void) { return 0; }\n");
  for (const bool uses_traps : {false, true}) {
    uses_traps_ = uses_traps;
    checks_ = Arguments{"-g1", "-fsanitize=" + bounds + ",return",
                        uses_traps ? "-fsanitize-undefined-trap-on-error" : "-fsanitize=address,bool"} +
              assertions;
    const std::string program = build(probe, {}, "probe.exe");
    if (!program.empty() &&
        run_command({{program}, probe, Seconds(10), "", sanitizer_environment()}).succeeded())
      return true;
  }
  return false;
}

Arguments CheckedBuild::first_accepted(const std::vector<Arguments>& choices) const {
  for (const Arguments& options : choices) {
    if (compiler_.accepts(options)) return options;
  }
  return {};
}

std::string CheckedBuild::build(const std::string& source, const Arguments& options,
                                const std::string& name) const {
  // Right programs fail these checks too, so they only explain a failure. A trap would end the program.
  const Arguments arithmetic =
      uses_traps_
          ? Arguments{}
          : Arguments{"-fsanitize=signed-integer-overflow,shift,float-cast-overflow,integer-divide-by-zero"};
  const std::string program = scratch_.file(name);
  return compiler_.build(source, Arguments{"-O0", "-w"} + checks_ + arithmetic + options, program).succeeded()
             ? program
             : "";
}

Environment sanitizer_environment(const std::string& more_options) {
  // A leak or a mismatched delete is no fault in a contest. An abort is handled so that it gets a stack
  // trace.
  const std::string common = "color=never:symbolize=0:allow_addr2line=1:" + more_options;
  return {{"ASAN_OPTIONS",
           "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:"
           "verify_asan_link_order=0:handle_abort=1:abort_on_error=0:print_legend=0:" +
               common},
          {"UBSAN_OPTIONS", common}};
}

}  // namespace lilypad::app
