/// Measures how many one-edit mutants of right programs `stress`, the suites and the samples catch, and
/// lists the misses. It then ranks each problem's shapes by those mutants, and by the programs of
/// tests/wrong.
///
/// Usage: lilypad_mutants [MOST] [FILE...], where MOST is the number of mutants to make of each file. A
/// file's name starts with its problem's. By default, the files are those of tests/solutions and
/// src/submissions.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "building/languages.hpp"
#include "building/tools.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "files/printing.hpp"
#include "generating/plan.hpp"
#include "generating/suite.hpp"
#include "judging/compare.hpp"
#include "model/problem.hpp"
#include "model/shape.hpp"
#include "mutants/edits.hpp"
#include "mutants/shape_ranking.hpp"
#include "problems/table.hpp"
#include "running/case_result.hpp"
#include "running/program.hpp"
#include "sanitizing/sanitizer_outcome.hpp"
#include "sanitizing/sanitizer_runner.hpp"
#include "system/commands.hpp"
#include "system/process.hpp"
#include "system/units.hpp"
#include "text/ascii.hpp"
#include "text/wording.hpp"

namespace lilypad::test {
namespace {

namespace fs = std::filesystem;
using Cases = std::vector<app::PlannedCase>;

constexpr std::size_t default_most_mutants = 60;
constexpr int short_suite_size = 20;

// To tell whether a mutant that passes is wrong, it meets more cases, from another seed.
constexpr int deeper_cases = 2000;
constexpr int deeper_checked_cases = 500;

/// Leaves out `overflow`, as the solutions count in 64 bits.
Cases planned(const app::Problem& problem, std::uint64_t seed, int budget) {
  std::vector<app::Shape> shapes;
  for (const app::Shape& shape : problem.shapes()) {
    if (!shape.runs_last_unshrunk) shapes.push_back(shape);
  }
  return app::suite_of(problem, shapes, seed, budget);
}

/// Returns the samples whose names start with this prefix, but for those that --skip overflow leaves out.
Cases samples(const app::Problem& problem, const std::string& prefix) {
  Cases cases;
  for (const auto& entry : fs::directory_iterator(LILYPAD_SOURCE_DIR "/samples/" + problem.name)) {
    if (entry.path().extension() != ".in" || !app::starts_with(entry.path().stem().string(), prefix))
      continue;
    const std::string text = app::read_file(entry.path().string());
    const app::Input input = problem.read_strictly(app::text_source(text));
    const std::string answer = problem.answer(input);
    if (!app::has_count_past_63_bits(problem, input, answer)) cases.push_back({{}, {text, input, answer}});
  }
  return cases;
}

/// This says how one mutant fared.
struct MutantResult {
  bool is_wrong;
  bool by_stress;
  bool only_by_checked_round;
  bool by_suite;
  bool by_short_suite;
  bool by_samples;
};

void print_row(const std::string& name, const std::vector<MutantResult>& results) {
  const auto count = [&](bool MutantResult::*field) {
    return static_cast<std::size_t>(std::count_if(results.begin(), results.end(),
                                                  [&](const MutantResult& result) { return result.*field; }));
  };
  std::printf("| %s | %zu | %zu | %zu | %zu | %zu | %zu | %zu |\n", name.c_str(),
              count(&MutantResult::is_wrong), count(&MutantResult::by_stress),
              count(&MutantResult::only_by_checked_round), count(&MutantResult::by_suite),
              count(&MutantResult::by_short_suite), count(&MutantResult::by_samples),
              results.size() - count(&MutantResult::is_wrong));
  std::fflush(stdout);
}

const app::Problem& problem_named_by(const std::string& name) {
  const app::Problem* const problem = app::find_problem(name.substr(0, name.find('_')));
  if (problem == nullptr) throw std::runtime_error(name + " does not start with a problem's name");
  return *problem;
}

class MutantTester {
 public:
  explicit MutantTester(const fs::path& file)
      : name_(file.stem().string()),
        folder_(fs::absolute(file).parent_path().string()),
        original_(app::read_file(file.string())),
        problem_(problem_named_by(name_)) {}

  const app::Problem& problem() const { return problem_; }

  std::vector<MutantResult> test_mutants(std::size_t most, ShapeRanking& ranking) {
    std::vector<MutantResult> results;
    const std::string& source = original_;
    if (!build(source) || !stress().succeeded() || fails_deeper_cases())
      throw std::runtime_error(name_ + " is blamed");
    const std::vector<Edit> edits = edits_of(source);
    const std::size_t count = std::min(edits.size(), most);
    for (std::size_t index = 0; index < count; ++index) {
      const Edit& edit = edits[index * edits.size() / count];
      if (!build(std::string(source).replace(edit.place, edit.before.size(), edit.after)) ||
          fails(statement_samples_))
        continue;
      const app::Run run = stress();
      const bool caught = !run.succeeded();
      const bool by_checked_round = app::contains(run.output, "The ordinary build's answer was right");
      const bool by_samples = fails(samples_);
      const bool wrong = caught || by_samples || fails_deeper_cases();
      results.push_back({wrong, caught, by_checked_round, caught && fails(suite_),
                         caught && fails(short_suite_), by_samples});
      if (caught) add_to(ranking);
      if (by_checked_round) report_edit(source, edit, "caught by the checked round");
      if (caught && !by_checked_round && !by_samples) report_edit(source, edit, "missed by the samples");
      if (!caught) report_edit(source, edit, wrong ? "missed by stress" : "never failed");
    }
    return results;
  }

  /// The file is a wrong program as it is.
  void rank_by_original(ShapeRanking& ranking) {
    if (!build(original_)) throw std::runtime_error(name_ + " does not build");
    add_to(ranking);
  }

 private:
  void add_to(ShapeRanking& ranking) const {
    // A mutant may loop on most cases, and any right program is far quicker than this.
    app::RunSettings settings = program_.settings_for(problem_);
    settings.time_limit = app::Seconds(0.5);
    ranking.add_program([&](const app::Case& test) {
      return !app::run_case(program_, settings, problem_, test).judgement.passed();
    });
  }

  /// Returns false if the source does not compile, or gives a program that has been seen before.
  bool build(const std::string& source) {
    app::write_file(source_, source);
    const std::string library = LILYPAD_SOURCE_DIR "/include";
    const app::Arguments compile{
        LILYPAD_COMPILER, "-O2",          "-w",    "-s", "-static", "-Wl,--build-id=none",
        "-I" + library,   "-I" + folder_, source_, "-o", stem_};
    return app::start_tool({compile}, scratch_).wait().succeeded() && programs_.add(app::read_file(stem_));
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
    app::SanitizerRunner runner(program, program.c_compiler().value());
    if (!runner.finish_building()) throw std::runtime_error("no checked build is possible");
    return std::any_of(deeper_checked_.begin(), deeper_checked_.end(), [&](const app::PlannedCase& next) {
      return runner.check(problem_, next.test).kind == app::SanitizerOutcome::Kind::fault;
    });
  }

  void report_edit(const std::string& source, const Edit& edit, const char* outcome) const {
    const std::string before = source.substr(0, edit.place);
    app::report(name_ + ".cpp:" + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ':' +
                std::to_string(edit.place - before.rfind('\n')) + ": " + edit.before + " to " + edit.after +
                ": " + outcome);
  }

  std::string name_;
  std::string folder_;
  std::string original_;
  const app::Problem& problem_;
  app::ScratchFolder scratch_;
  std::string stem_ = scratch_.file("mutant");
  std::string source_ = stem_ + ".cpp";
  app::Program program_{{{stem_}}};
  Cases statement_samples_ = samples(problem_, "statement");  // `steps` has no statement, and so none.
  Cases samples_ = samples(problem_, "");
  Cases suite_ = planned(problem_, 1, app::suite_size);
  Cases short_suite_ = planned(problem_, 1, short_suite_size);
  Cases deeper_ = planned(problem_, 2, deeper_cases);
  Cases deeper_checked_ = planned(problem_, 2, deeper_checked_cases);
  app::SeenTexts programs_;
};

void print_rankings(std::map<std::string, ShapeRanking>& rankings) {
  for (const auto& entry : fs::directory_iterator(LILYPAD_SOURCE_DIR "/tests/wrong")) {
    if (entry.path().extension() != ".cpp") continue;
    const auto ranking = rankings.find(problem_named_by(entry.path().stem().string()).name);
    if (ranking != rankings.end()) MutantTester(entry.path()).rank_by_original(ranking->second);
  }
  std::puts("\nShapes by strength:");
  for (const auto& [name, ranking] : rankings)
    std::printf("%s: %s\n", name.c_str(), app::joined(ranking.strongest_first(), ", ").c_str());
}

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
  std::printf(
      "| Solution | Wrong mutants | Caught by stress | Only by its checked round | By a suite | By a suite "
      "of %d "
      "| By the samples | Never failed |\n|---|--:|--:|--:|--:|--:|--:|--:|\n",
      short_suite_size);
  std::vector<MutantResult> all;
  std::map<std::string, ShapeRanking> rankings;
  for (const fs::path& file : files) {
    MutantTester tester(file);
    ShapeRanking& ranking = rankings.try_emplace(tester.problem().name, tester.problem()).first->second;
    const std::vector<MutantResult> results = tester.test_mutants(most, ranking);
    print_row(file.stem().string(), results);
    all.insert(all.end(), results.begin(), results.end());
  }
  print_row("all", all);
  print_rankings(rankings);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
