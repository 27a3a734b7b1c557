#include "judging/case_folder.hpp"

#include <gtest/gtest.h>

#include <string>
#include <tuple>
#include <vector>

#include "files/files.hpp"
#include "files/folders.hpp"

namespace lilypad::test {
namespace {

TEST(FindCases, PrefersTheAnswerThatIsSpeltMostLikeItsInput) {
  const std::vector<std::tuple<std::string, std::vector<std::string>, std::string>> table{
      {"a1.in", {"A1.out", "a1.out"}, "a1.out"},
      {"A1.in", {"A1.out", "a1.out"}, "A1.out"},
      {"ab1.in", {"AB1.out", "aB1.out"}, "aB1.out"},
      {"a1.in", {"A1.ans", "a1.out"}, "A1.ans"}};
  for (const auto& [input, answers, best] : table) {
    const app::ScratchFolder folder;
    app::create_file(folder.file(input));
    for (const std::string& answer : answers) {
      if (!app::create_file(folder.file(answer))) GTEST_SKIP() << "this file system ignores letter case";
    }
    EXPECT_EQ(app::find_cases({folder.file(input)}).cases.at(0).answer, folder.file(best));
  }
}

TEST(FindCases, PairsFoldersInAnyLetterCase) {
  const app::ScratchFolder folder;
  app::create_file(folder.fresh_folder("Input/small") + "/1.txt");
  app::create_file(folder.fresh_folder("OUTPUT/small") + "/1.TXT");
  for (const char* path : {"", "Input/small/1.txt"})
    EXPECT_TRUE(app::is_same_file(app::find_cases({folder.file(path)}).cases.at(0).answer,
                                  folder.file("OUTPUT/small/1.TXT")));
}

}  // namespace
}  // namespace lilypad::test
