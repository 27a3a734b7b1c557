/// Measures how many one-edit mutants of right programs `stress` catches, and lists those that it misses.
///
/// Usage: lilypad_mutants [MOST] [FILE...], where MOST is the number of mutants to make of each file. A
/// file's name starts with its problem's. By default, the files are those of tests/solutions and
/// src/submissions.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <initializer_list>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "building/languages.hpp"
#include "building/tools.hpp"
#include "checking/check_outcome.hpp"
#include "checking/checker.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "generating/plan.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "mutants/edits.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

namespace fs = std::filesystem;
using Cases = std::vector<app::PlannedCase>;

constexpr std::size_t default_most_mutants = 60;

// To tell whether a mutant that passes is wrong, it meets more cases, from another seed.
constexpr int deeper_cases = 2000;
constexpr int deeper_checked_cases = 500;

/// Leaves out `overflow`, as the solutions count in 64 bits.
Cases planned(const app::Problem& problem, std::uint64_t seed, int budget) {
  std::vector<app::Shape> shapes;
  for (const app::Shape& shape : problem.shapes()) {
    if (!shape.runs_last_unshrunk) shapes.push_back(shape);
  }
  Cases cases;
  for (app::Plan plan(problem, shapes, seed, budget); auto next = plan.next();)
    cases.push_back(std::move(*next));
  return cases;
}

/// `steps` has no statement, and so none of these.
Cases statement_samples(const app::Problem& problem) {
  Cases cases;
  for (const auto& entry : fs::directory_iterator(LILYPAD_SOURCE_DIR "/samples/" + problem.name)) {
    if (entry.path().extension() != ".in" || entry.path().stem().string().rfind("statement", 0) != 0)
      continue;
    const std::string text = app::read_file(entry.path().string());
    const app::Input input = problem.read_strictly(app::text_source(text));
    cases.push_back({{}, {text, input, problem.answer(input)}});
  }
  return cases;
}

struct Tally {
  int wrong = 0;
  int by_stress = 0;
  int only_by_checked_round = 0;
  int by_suite = 0;
  int never_failed = 0;

  void add(bool is_wrong, bool caught, bool caught_by_checked_round, bool caught_by_suite) {
    ++(is_wrong ? wrong : never_failed);
    if (caught) ++by_stress;
    if (caught_by_checked_round) ++only_by_checked_round;
    if (caught_by_suite) ++by_suite;
  }

  void print(const std::string& name) const {
    std::printf("| %s | %d | %d | %d | %d | %d |\n", name.c_str(), wrong, by_stress, only_by_checked_round,
                by_suite, never_failed);
    std::fflush(stdout);
  }
};

const app::Problem& problem_named_by(const std::string& name) {
  const app::Problem* const problem = app::find_problem(name.substr(0, name.find('_')));
  if (problem == nullptr) throw std::runtime_error(name + " does not start with a problem's name");
  return *problem;
}

class MutantTester {
 public:
  explicit MutantTester(const fs::path& file)
      : name_(file.stem().string()),
        original_(app::read_file(file.string())),
        problem_(problem_named_by(name_)) {}

  void test_mutants(std::size_t most, std::initializer_list<Tally*> tallies) {
    const std::string& source = original_;
    if (!build(source) || !stress().succeeded() || fails_deeper_cases())
      throw std::runtime_error(name_ + " is blamed");
    const std::vector<Edit> edits = edits_of(source);
    const std::size_t count = std::min(edits.size(), most);
    for (std::size_t index = 0; index < count; ++index) {
      const Edit& edit = edits[index * edits.size() / count];
      if (!build(std::string(source).replace(edit.place, edit.before.size(), edit.after)) || fails(samples_))
        continue;
      const app::Run run = stress();
      const bool caught = !run.succeeded();
      const bool by_checked_round = app::contains(run.output, "The ordinary build's answer was right");
      const bool wrong = caught || fails_deeper_cases();
      const bool by_suite = caught && fails(suite_);
      for (Tally* tally : tallies) tally->add(wrong, caught, by_checked_round, by_suite);
      if (by_checked_round) report_edit(source, edit, "caught by the checked round");
      if (!caught) report_edit(source, edit, wrong ? "missed by stress" : "never failed");
    }
  }

 private:
  /// Returns false if the source does not compile, or gives a program that has been seen before.
  bool build(const std::string& source) {
    app::write_file(source_, source);
    return app::start_tool({{LILYPAD_COMPILER, "-O2", "-w", "-s", "-static", "-Wl,--build-id=none", source_,
                             "-o", stem_}},
                           scratch_)
               .wait()
               .succeeded() &&
           programs_.add(app::read_file(stem_));
  }

  /// Gives the source file to the real executable, as a user would.
  app::Run stress() const {
    app::Arguments command{LILYPAD_EXECUTABLE, "stress", "-p", problem_.name, "--seed", "1", "--out", stem_};
    for (const app::Shape& shape : problem_.shapes()) {
      if (shape.runs_last_unshrunk) command.insert(command.end(), {"--skip", shape.name});
    }
    command.insert(command.end(), {"--", source_});
    app::Run run = app::StartedCommand({command, source_, app::Seconds(600)}).wait();
    if (!app::contains(run.output, "Repeat with"))
      throw std::runtime_error("stress gave no verdict: " + run.errors);
    return run;
  }

  bool fails(const Cases& cases) const {
    return std::any_of(cases.begin(), cases.end(), [&](const app::PlannedCase& next) {
      return !app::run_case(program_, program_.settings_for(problem_), problem_, next.test)
                  .judgement.passed();
    });
  }

  /// An overrun counts as a failure, even if the answer is right.
  bool fails_deeper_cases() const {
    if (fails(deeper_)) return true;
    app::Program program({{source_}});
    program.build(app::Workload::few_runs);
    app::Checker checker(program, program.c_compiler().value());
    if (!checker.is_possible()) throw std::runtime_error("no checked build is possible");
    return std::any_of(deeper_checked_.begin(), deeper_checked_.end(), [&](const app::PlannedCase& next) {
      return checker.check(problem_, next.test).kind == app::CheckOutcome::Kind::fault;
    });
  }

  void report_edit(const std::string& source, const Edit& edit, const char* outcome) const {
    const std::string before = source.substr(0, edit.place);
    app::report(name_ + ".cpp:" + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ':' +
                std::to_string(edit.place - before.rfind('\n')) + ": " + edit.before + " to " + edit.after +
                ": " + outcome);
  }

  std::string name_;
  std::string original_;
  const app::Problem& problem_;
  app::ScratchFolder scratch_;
  std::string stem_ = scratch_.file("mutant");
  std::string source_ = stem_ + ".cpp";
  app::Program program_{{{stem_}}};
  Cases samples_ = statement_samples(problem_);
  Cases suite_ = planned(problem_, 1, app::suite_size);
  Cases deeper_ = planned(problem_, 2, deeper_cases);
  Cases deeper_checked_ = planned(problem_, 2, deeper_checked_cases);
  app::SeenTexts programs_;
};

}  // namespace
}  // namespace lilypad::test

int main(int count, char** words) try {
  using namespace lilypad::test;
  const bool has_number = count > 1 && lilypad::app::all_digits(words[1]);
  const std::size_t most = has_number ? std::stoul(words[1]) : default_most_mutants;
  std::set<fs::path> files(words + (has_number ? 2 : 1), words + count);
  if (files.empty()) {
    for (const char* folder :
         {LILYPAD_SOURCE_DIR "/tests/solutions", LILYPAD_SOURCE_DIR "/src/submissions"}) {
      for (const auto& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".cpp") files.insert(entry.path());
      }
    }
  }
  std::puts(
      "| Solution | Wrong mutants | Caught by stress | Only by its checked round | By a suite | Never failed "
      "|\n|---|--:|--:|--:|--:|--:|");
  Tally total;
  for (const fs::path& file : files) {
    Tally own;
    MutantTester(file).test_mutants(most, {&own, &total});
    own.print(file.stem().string());
  }
  total.print("all");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
