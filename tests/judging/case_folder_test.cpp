#include "judging/case_folder.hpp"

#include <gtest/gtest.h>

#include <string>
#include <tuple>
#include <vector>

#include "files/files.hpp"
#include "files/folders.hpp"
#include "judging/folder_index.hpp"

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
    app::FolderIndex index;
    EXPECT_EQ(app::find_cases({folder.file(input)}, index).cases.at(0).answer, folder.file(best));
  }
}

TEST(FindCases, ListsAFolderOnceForAnyNumberOfPaths) {
  const app::ScratchFolder folder;
  folder.fresh_folder("in");
  folder.fresh_folder("out");
  std::vector<std::string> paths;
  for (int number = 0; number < 50; ++number) {
    paths.push_back(folder.file("in/" + std::to_string(number)));
    app::create_file(paths.back());
    app::create_file(folder.file("out/" + std::to_string(number)));
  }
  app::FolderIndex index;
  EXPECT_EQ(app::find_cases(paths, index).cases.back().answer, folder.file("in/../out/49"));
  EXPECT_LE(index.folders_listed(), 4U);

  // A folder that was listed again would show this file.
  app::create_file(folder.file("in/0.a"));
  EXPECT_EQ(app::find_cases(paths, index).cases[0].answer, folder.file("in/../out/0"));
}

}  // namespace
}  // namespace lilypad::test
