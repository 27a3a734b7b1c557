#include "bench/stress_wait.hpp"

#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "bench/measure.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

constexpr int seeds = 7;

double seconds_of(const app::Arguments& command, const app::ScratchFolder& scratch, int expected_status) {
  const app::Run run =
      app::StartedCommand({command, "/dev/null", app::Seconds(600), scratch.file("")}).wait();
  if (run.process.status != expected_status || !run.errors.empty())
    throw std::runtime_error(command[0] + " gave an unexpected result:\n" + run.output + run.errors);
  return run.process.time.count();
}

/// The compile and `stress` take turns, so that both meet the same noise.
void print_row(const char* name, const std::string& source, int expected_status) {
  const app::ScratchFolder scratch;
  app::write_file(scratch.file("mine.cpp"), source);
  std::vector<double> times;
  std::vector<double> ratios;
  for (int seed = 1; seed <= seeds; ++seed) {
    times.push_back(seconds_of({LILYPAD_EXECUTABLE, "stress", "--seed", std::to_string(seed), "--skip",
                                "overflow", "--", "mine.cpp"},
                               scratch, expected_status));
    ratios.push_back(times.back() / seconds_of({"c++", "-O2", "mine.cpp"}, scratch, 0));
  }
  std::printf("| %s | %.1f | %.1f |\n", name, median(times), median(ratios));
}

}  // namespace

void print_stress_waits() {
  const std::string right = app::read_file(LILYPAD_SOURCE_DIR "/tests/solutions/silver_streams.cpp");
  std::puts("| `stress -- mine.cpp` | Seconds | Times one compile |\n|---|--:|--:|");
  print_row("A right program", right, 0);
  print_row("A 32-bit count, which cannot be made small", app::replaced(right, "std::uint64_t", "int"), 1);
  print_row("A wrong jump, which shrinks to a few cells", app::replaced(right, "{-2, -1}", "{-2, -2}"), 1);
}

}  // namespace lilypad::test
