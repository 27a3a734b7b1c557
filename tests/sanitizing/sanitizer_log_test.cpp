#include "sanitizing/sanitizer_log.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lilypad::test {
namespace {

using Reported = app::DiagnosticKind;

const std::string undefined = "e.cpp:4:2: runtime error: ";
const std::string fatal = "==7==ERROR: AddressSanitizer: ";
const std::string abort_report =
    fatal + "ABRT on unknown address 0x1\n    #0 0x1 in abort stdlib/abort.c:79\n";
const std::string own_frame = "    #9 0x1 in main /home/e.cpp:12\n\n";

std::vector<app::Diagnostic> found_in(const std::string& log, const std::string& errors = "") {
  return app::parse_sanitizer_log(log + '\n', errors, {"e.cpp", ""}).diagnostics;
}

std::string library_frame(const std::string& function) {
  return "    #1 0x1 in std::" + function + " /usr/include/c++/12/bits/any.h:7\n";
}

TEST(SanitizerLog, GivesEachReportAKind) {
  const std::vector<std::pair<std::string, std::optional<Reported>>> table{
      {undefined + "execution reached the end of a value-returning function without returning a value",
       Reported::missing_return},
      {undefined + "division by zero", Reported::division_by_zero},
      {undefined + "load of value 254, which is not a valid value for type 'bool'", Reported::invalid_bool},
      {undefined + "2 * 9 cannot be represented in type 'int'", Reported::overflow},
      {undefined + "1 << 63 cannot be represented in type 'long long'", Reported::overflow},
      {fatal + "global-buffer-overflow on address 0x1", Reported::outside_array},
      {fatal + "heap-use-after-free on address 0x1", Reported::memory_misuse},
      {fatal + "SEGV on unknown address 0x0\n" + own_frame, Reported::memory_misuse},
      {fatal + "SEGV on unknown address 0x0\n    #0 0x1 in __asan_init asan_rtl.cpp:9",
       Reported::other_crash},
      {fatal + "stack-overflow on address 0x1", std::nullopt},
      {fatal + "allocator is out of memory", std::nullopt},
      {abort_report + own_frame, Reported::other_crash},
      {abort_report + library_frame("vector<int>::operator[](unsigned long)") + own_frame,
       Reported::container_index},
      {abort_report + library_frame("queue<int>::pop()") + own_frame, Reported::empty_container},
      {abort_report + library_frame("clamp<int>(int, int, int)") + own_frame, Reported::library_misuse},
      {fatal + "ILL on unknown address 0x1\n" + library_frame("vector<int>::operator[](size_t)") + own_frame,
       Reported::container_index},
      {fatal + "TRAP on unknown address 0x1\n" + library_frame("queue<int>::pop()") + own_frame,
       Reported::empty_container},
      {fatal + "ILL on unknown address 0x1\n" + library_frame("vector<int>::front[abi:ne180100]()") +
           "    #2 0x1 in /usr/include/c++/v1/vector:412:5\n" + own_frame,
       Reported::empty_container},
      {fatal + "ILL on unknown address 0x1\n" + own_frame, Reported::other_crash},
      {abort_report + "    #1 0x1 in check /home/c++/util.h:3\n" + own_frame, Reported::other_crash},
      {abort_report + own_frame + library_frame("sort<int*>(int*, int*)"), Reported::other_crash},
      {abort_report + "    #1 0x1 in __cxa_throw\n" + library_frame("vector<int>::at(unsigned long)") +
           own_frame,
       Reported::other_crash}};
  for (const auto& [report, kind] : table) {
    const std::vector<app::Diagnostic> found = found_in(report);
    EXPECT_EQ(found.empty() ? std::nullopt : std::optional(found[0].kind), kind) << report;
  }
}

TEST(SanitizerLog, TakesTheLibrarysMessageForTheAbortThatFollowedIt) {
  const std::string message =
      "/usr/include/c++/12/bits/stl_algo.h:3625: Assertion '!(__hi < __lo)' failed.\n";
  for (const auto& [log, line] : {std::pair{abort_report + own_frame, 12U}, {"", 0U}}) {
    const std::vector<app::Diagnostic> found = found_in(log, message);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].detail, "'!(__hi < __lo)' failed.");
    EXPECT_EQ(found[0].line, line);
  }
  for (const std::string path : {"e.cpp", "/home/c++/e.cpp", "/home/c++/util.h", "/home/include/c++/e.cpp"})
    EXPECT_TRUE(found_in("", "e: " + path + ":3: int main(): Assertion `!v.empty()' failed.\n").empty())
        << path;
}

TEST(SanitizerLog, KnowsTheLibrarysHeadersWhereverASystemKeepsThem) {
  for (const std::string folder :
       {"/usr/include/c++/12", "/usr/lib/gcc/x86_64-pc-linux-gnu/13/include/g++-v13",
        "C:/msys64/ucrt64/include/c++/14.2.0"}) {
    const std::string header = folder + "/bits/stl_vector.h:1125";
    EXPECT_EQ(found_in("", header + ": Assertion '__n < this->size()' failed.\n").at(0).kind,
              Reported::container_index);
    const std::string frame = "    #1 0x1 in std::vector<int>::back() " + header + '\n';
    EXPECT_EQ(found_in(abort_report + frame).at(0).kind, Reported::empty_container);
  }
}

TEST(SanitizerLog, LeavesAnIndexThatMayBeAnAddressToTheAddressSanitizer) {
  const std::vector<std::pair<std::string, bool>> table{
      {"4 out of bounds for type 'int [4][10]'", true},
      {"4 out of bounds for type 'Row[4]' (aka 'int[4][10]')", true},
      {"20 out of bounds for type 'int [10]'", true},
      {"40 out of bounds for type 'int[10]'", true},
      {"4 out of bounds for type 'int [*][*]'", true},
      {"16 out of bounds for type 'int[n]'", true},
      {"5 out of bounds for type 'int [4][10]'", false},
      {"-1 out of bounds for type 'int [4][10]'", false},
      {"10 out of bounds for type 'int [10]'", false},
      {"19 out of bounds for type 'int[10]'", false},
      {"4 out of bounds for type 'int [*]'", false},
      {"-1 out of bounds for type 'int[n]'", false}};
  for (const auto& [message, may_be_address] : table) {
    EXPECT_EQ(found_in(std::string(undefined).append("index ").append(message)).at(0).kind,
              may_be_address ? Reported::possible_address : Reported::array_index)
        << message;
  }
}

TEST(SanitizerLog, FindsEachReportsOwnLine) {
  const std::vector<app::Diagnostic> found = found_in(
      "/usr/include/c++/12/numeric:9:1: runtime error: division by zero\n    #0 f asan_new_delete.cpp:7\n" +
      own_frame + fatal + "double-free on 0x1\n    #0 0x1\n\nallocated here:\n    #0 e.cpp:5\n" + undefined +
      "division by zero");
  ASSERT_EQ(found.size(), 3U);
  EXPECT_EQ(found[0].line, 12U);
  EXPECT_EQ(found[1].line, 0U);
  EXPECT_EQ(found[2].line, 4U);
}

}  // namespace
}  // namespace lilypad::test
