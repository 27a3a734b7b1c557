#include "judging/case_folder.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <tuple>
#include <vector>

#include "files/files.hpp"
#include "files/folders.hpp"
#include "judging/lone_file.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"

namespace lilypad::test {
namespace {

std::string answer_of_first_case(const std::string& path) {
  const auto silver = [](const std::filesystem::path&) -> const app::Problem& {
    return app::default_problem();
  };
  return app::find_cases({path}, silver, app::UnderTest::files).cases.at(0).answer.value();
}

TEST(FindCases, PrefersTheAnswerThatIsSpeltMostLikeItsInput) {
  const std::vector<std::tuple<std::string, std::vector<std::string>, std::string>> table{
      {"a1.in", {"A1.out", "a1.out"}, "a1.out"},
      {"A1.in", {"A1.out", "a1.out"}, "A1.out"},
      {"ab1.in", {"AB1.out", "aB1.out"}, "aB1.out"},
      {"a1.in", {"A1.ans", "a1.out"}, "A1.ans"},
      {"input.txt", {"output.txt", "expected_output.txt"}, "expected_output.txt"},
      {"input.txt", {"output.txt", "answer.txt"}, "answer.txt"},
      {"input.txt", {"output.txt", "ans.txt"}, "ans.txt"},
      {"in.txt", {"out.txt", "answer.txt"}, "answer.txt"}};
  for (const auto& [input, answers, best] : table) {
    const app::ScratchFolder folder;
    app::create_file(folder.file(input));
    for (const std::string& answer : answers) {
      if (!app::create_file(folder.file(answer))) GTEST_SKIP() << "this file system ignores letter case";
    }
    EXPECT_EQ(answer_of_first_case(folder.file(input)), folder.file(best));
  }
}

TEST(FindCases, PairsFoldersInAnyLetterCase) {
  const app::ScratchFolder folder;
  app::create_file(folder.fresh_folder("Input/small") + "/1.txt");
  app::create_file(folder.fresh_folder("OUTPUT/small") + "/1.TXT");
  for (const char* path : {"", "Input/small/1.txt"})
    EXPECT_TRUE(
        app::is_same_file(answer_of_first_case(folder.file(path)), folder.file("OUTPUT/small/1.TXT")));
}

}  // namespace
}  // namespace lilypad::test
