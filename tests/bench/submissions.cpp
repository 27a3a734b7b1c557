#include "bench/submissions.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "bench/measure.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "generating/plan.hpp"
#include "helpers/ponds.hpp"
#include "lilypad/puzzles/special_points.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "system/units.hpp"

namespace lilypad::test {
namespace {

constexpr int planned_cases = 500;

class Submission {
 public:
  explicit Submission(const std::string& problem) {
    app::write_file(input_, "");
    run({"c++", "-std=c++98", "-O2", LILYPAD_SOURCE_DIR "/src/submissions/" + problem + ".cpp", "-o",
         program_});
  }

  const std::string& input_file() const { return input_; }

  void measure() {
    std::vector<double> times(3);
    for (double& time : times) {
      const app::ProcessResult result = run({program_});
      time = 1000 * result.time.count();
      most_bytes = std::max(most_bytes, result.peak_memory);
    }
    most_milliseconds = std::max(most_milliseconds, median(times));
  }

  double most_milliseconds = 0;
  std::size_t most_bytes = 0;

 private:
  app::ProcessResult run(const app::Arguments& command) const {
    const app::Run run = app::StartedCommand({command, input_, app::Seconds(600)}).wait();
    if (!run.succeeded()) throw std::runtime_error(command[0] + " failed: " + run.errors);
    return run.process;
  }

  app::ScratchFolder scratch_;
  std::string input_ = scratch_.file("input");
  std::string program_ = scratch_.file("submission");
};

/// The points go straight to the file, since a child's memory is measured as at least this process's.
void write_a_million_points(const std::string& name) {
  std::ofstream file(name);
  Engine engine(1);
  file << "0 0 " << max_coordinate << ' ' << max_coordinate << '\n' << max_special_points << '\n';
  for (int point = 0; point < max_special_points; ++point)
    file << pick(engine, 0, max_coordinate) << ' ' << pick(engine, 0, max_coordinate) << '\n';
}

}  // namespace

void print_submission_costs() {
  std::puts("| Submission | Most ms | Judge's ms | Most MiB | Judge's MiB |\n|---|--:|--:|--:|--:|");
  for (const app::Problem& problem : app::all_problems()) {
    Submission submission(problem.name);
    const auto measure = [&](const std::string& text) {
      app::write_file(submission.input_file(), text);
      submission.measure();
    };
    for (app::Plan plan(problem, problem.shapes(), 1, planned_cases); const auto next = plan.next();)
      measure(next->test.text);
    if (problem.name == "gold") measure(text_of(stripes(30)));
    if (problem.name == "steps") {
      write_a_million_points(submission.input_file());
      submission.measure();
    }
    const auto& limits = problem.limits;
    std::printf("| `%s` | %.0f | %s | %.0f | %s |\n", problem.name.c_str(), submission.most_milliseconds,
                limits ? std::to_string(static_cast<int>(1000 * limits->time.count())).c_str() : "none",
                static_cast<double>(submission.most_bytes) / app::mebibyte,
                limits ? std::to_string(limits->mebibytes).c_str() : "none");
  }
}

}  // namespace lilypad::test
