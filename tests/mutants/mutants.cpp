/// Measures how many one-edit mutants of tests/solutions the plan catches, and lists those that it misses.
///
/// Usage: lilypad_mutants [SOLUTION...], where a SOLUTION is a file's name without its ending.
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <set>

#include "generating/plan.hpp"
#include "mutants/edits.hpp"
#include "problems/table.hpp"
#include "running/trial.hpp"

namespace lilypad::test {
namespace {

namespace fs = std::filesystem;
using Cases = std::vector<app::PlannedCase>;

constexpr std::size_t most_mutants = 150;  // Of each solution.
constexpr int stress_cases = 1000;
constexpr int deeper_cases = 4000;  // From another seed, to tell which survivors are wrong.

/// Without `overflow`, as the solutions count in 64 bits.
Cases planned(const app::Problem& problem, std::uint64_t seed, int budget) {
  std::vector<app::Shape> shapes;
  for (const app::Shape& shape : problem.shapes()) {
    if (shape.caveat == nullptr) shapes.push_back(shape);
  }
  Cases cases;
  for (app::Plan plan(problem, shapes, seed, budget); auto next = plan.next();)
    cases.push_back(std::move(*next));
  return cases;
}

/// Those of the statement; `steps` has none.
Cases statement_samples(const app::Problem& problem) {
  Cases cases;
  for (const auto& entry : fs::directory_iterator(LILYPAD_SOURCE_DIR "/samples/" + problem.name)) {
    if (entry.path().extension() != ".in" || entry.path().stem().string().rfind("statement", 0) != 0)
      continue;
    const std::string text = app::read_file(entry.path().string());
    const app::Input input = app::read_strictly(problem, app::text_source(text));
    cases.push_back({{}, {text, input}, problem.answer(input)});
  }
  return cases;
}

struct Tally {
  int wrong = 0;
  int by_stress = 0;
  int by_suite = 0;
  int survivors = 0;

  void print(const std::string& name) const {
    std::printf("| %s | %d | %d | %d | %d |\n", name.c_str(), wrong, by_stress, by_suite, survivors);
    std::fflush(stdout);
  }
};

class Examiner {
 public:
  explicit Examiner(const std::string& name)
      : name_(name), problem_(*app::find_problem(name.substr(0, name.find('_')))) {}

  void examine(std::initializer_list<Tally*> tallies) {
    const std::string source = app::read_file(LILYPAD_SOURCE_DIR "/tests/solutions/" + name_ + ".cpp");
    if (!build(source) || first_failure(stress_) || first_failure(deeper_))
      throw std::runtime_error(name_ + " is blamed");
    const std::vector<Edit> edits = edits_of(source);
    const std::size_t count = std::min(edits.size(), most_mutants);
    for (std::size_t index = 0; index < count; ++index) {
      const Edit& edit = edits[index * edits.size() / count];
      if (!build(std::string(source).replace(edit.place, edit.before.size(), edit.after)) ||
          first_failure(samples_))
        continue;
      const std::optional<int> failure = first_failure(stress_);
      const bool wrong = failure || first_failure(deeper_);
      const bool by_suite = failure && *failure < app::suite_size;
      for (Tally* tally : tallies) {
        ++(wrong ? tally->wrong : tally->survivors);
        if (failure) ++tally->by_stress;
        if (by_suite) ++tally->by_suite;
      }
      if (!by_suite) describe(source, edit, wrong ? "missed by a suite" : "never failed", wrong && !failure);
    }
  }

 private:
  /// False if it does not compile, or gives a program that has been seen.
  bool build(const std::string& source) {
    app::write_file(stem_ + ".cpp", source);
    return app::run_command({{LILYPAD_COMPILER, "-O2", "-w", "-s", "-static", "-Wl,--build-id=none",
                              stem_ + ".cpp", "-o", stem_},
                             stem_ + ".cpp",
                             app::Seconds(60)})
               .succeeded() &&
           programs_.add(app::read_file(stem_));
  }

  std::optional<int> first_failure(const Cases& cases) const {
    for (const app::PlannedCase& next : cases) {
      if (!app::put_to(program_, problem_, next.test, next.answer, program_.contestant().time_limit)
               .judgement.passed())
        return static_cast<int>(&next - cases.data());
    }
    return std::nullopt;
  }

  void describe(const std::string& source, const Edit& edit, const char* fate, bool missed_by_stress) const {
    const std::string before = source.substr(0, edit.place);
    app::report(name_ + ".cpp:" + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ':' +
                std::to_string(edit.place - before.rfind('\n')) + ": " + edit.before + " to " + edit.after +
                ": " + fate + (missed_by_stress ? " and by stress" : ""));
  }

  std::string name_;
  const app::Problem& problem_;
  app::ScratchFolder scratch_;
  std::string stem_ = scratch_.file("mutant");
  app::Program program_{{{stem_}}};
  Cases samples_ = statement_samples(problem_);
  Cases stress_ = planned(problem_, 1, stress_cases);
  Cases deeper_ = planned(problem_, 2, deeper_cases);
  app::SeenTexts programs_;
};

}  // namespace
}  // namespace lilypad::test

int main(int count, char** words) try {
  using namespace lilypad::test;
  std::set<std::string> names(words + 1, words + count);
  for (const auto& entry : fs::directory_iterator(LILYPAD_SOURCE_DIR "/tests/solutions")) {
    if (count == 1 && entry.path().extension() == ".cpp") names.insert(entry.path().stem().string());
  }
  std::puts(
      "| Solution | Wrong mutants | Caught by stress | By a suite | Never failed |\n|---|--:|--:|--:|--:|");
  Tally total;
  for (const std::string& name : names) {
    if (lilypad::app::is_missing(LILYPAD_SOURCE_DIR "/tests/solutions/" + name + ".cpp"))
      throw std::runtime_error("no solution " + name);
    Tally own;
    Examiner(name).examine({&own, &total});
    own.print(name);
  }
  total.print("all");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
