#include "bench/stress_wait.hpp"

#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "bench/measure.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "running/process.hpp"
#include "system/system.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

constexpr int seeds = 7;

double stress_seconds(const std::string& executable, const std::string& source, int seed,
                      int expected_status) {
  const app::ScratchFolder scratch;
  app::write_file(scratch.file("mine.cpp"), source);
  const app::Arguments command{executable, "stress",   "--seed", std::to_string(seed),
                               "--skip",   "overflow", "--",     "mine.cpp"};
  const app::Run run = app::run_command({command, "/dev/null", app::Seconds(600), scratch.file("")});
  if (run.process.status != expected_status || !run.errors.empty() || run.output.empty())
    throw std::runtime_error("stress gave an unexpected result:\n" + run.output + run.errors);
  return run.process.time.count();
}

/// The two executables take turns, so that both meet the same noise.
void print_row(const char* name, const std::string& source, int expected_status) {
  const std::string baseline = app::environment_variable("LILYPAD_BASELINE");
  std::vector<double> times;
  std::vector<double> baseline_times;
  std::vector<double> ratios;
  for (int seed = 1; seed <= seeds; ++seed) {
    times.push_back(stress_seconds(LILYPAD_EXECUTABLE, source, seed, expected_status));
    if (baseline.empty()) continue;
    baseline_times.push_back(stress_seconds(baseline, source, seed, expected_status));
    ratios.push_back(times.back() / baseline_times.back());
  }
  if (baseline.empty()) {
    std::printf("| %s | %.1f | | |\n", name, median(times));
  } else {
    std::printf("| %s | %.1f | %.1f | %.2f |\n", name, median(times), median(baseline_times), median(ratios));
  }
}

}  // namespace

void print_stress_waits() {
  const std::string right = app::read_file(LILYPAD_SOURCE_DIR "/tests/solutions/silver_streams.cpp");
  std::puts("| `stress -- mine.cpp` | Seconds | Baseline seconds | Ratio |\n|---|--:|--:|--:|");
  print_row("A right program", right, 0);
  print_row("A 32-bit count, which cannot be made small", app::replaced(right, "std::uint64_t", "int"), 1);
  print_row("A wrong jump, which shrinks to a few cells", app::replaced(right, "{-2, -1}", "{-2, -2}"), 1);
}

}  // namespace lilypad::test
