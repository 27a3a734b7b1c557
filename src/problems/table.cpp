#include "problems/table.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "model/problem.hpp"
#include "system/paths.hpp"
#include "text/ascii.hpp"

namespace lilypad::app {

const Problem& default_problem() {
  static const Problem problem = silver_problem();
  return problem;
}

const std::vector<Problem>& all_problems() {
  static const std::vector<Problem> table{
      silver_problem(),       gold_problem(),  bronze_problem(),   steps_problem(),   metro_problem(),
      digit_square_problem(), money_problem(), hay_barn_problem(), knights_problem(), packing_problem()};
  return table;
}

const Problem* find_problem(std::string_view name) {
  const std::string wanted = lower_case(name);
  for (const Problem& problem : all_problems()) {
    if (problem.name == wanted) return &problem;
    for (const std::string& alias : problem.aliases) {
      if (lower_case(alias) == wanted) return &problem;
    }
  }
  return nullptr;
}

ProblemByFolder problem_by_folder(const std::filesystem::path& case_folder) {
  ProblemByFolder chosen;
  std::error_code gone;
  for (const std::filesystem::path& path : {std::filesystem::canonical(case_folder, gone), case_folder}) {
    std::filesystem::path folder;
    for (const std::filesystem::path& name : path) {
      folder /= name;
      if (const Problem* const named = find_problem(name_of(name))) chosen = {named, name_of(folder)};
    }
  }
  return chosen;
}

}  // namespace lilypad::app
