/// `check` and `bundle` replace only text that lilypad wrote.
#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "helpers/shell.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

class Replacing : public Shell {
 protected:
  Replacing() {
    write("1.in", "2 3\n3 0 0\n0 0 4\n");
    write("1.out", "0\n1\n1\n");
    write("wrong", "0\n1\n2\n");
    write("short", "0\n");
  }

  /// Returns people's files, and lilypad's own text after an edit of any kind at any place.
  static std::vector<std::string> other_texts(const std::string& own) {
    std::vector<std::string> texts{
        "0\n1\n1\n",
        "int main() {}\n",
        "\n",
        std::string(3, '\0'),
        "ok\n",
        "ok so far\n",
        "wrong answer on case 3: look at the queue\n",
        "FAIL (checksum 00000000)\n",
        "// A problem.\n// Made by lilypad 1.2.0: lilypad bundle -p silver\nint mine;\n",
        own + own,
        own + "// mine\n",
        app::replaced(own, "\n", "\r\n") + "// mine\r\n",
        "// mine\n" + own};
    std::mt19937 engine(38);
    for (int trial = 0; trial < 10; ++trial) {
      const std::size_t place = engine() % own.size();
      texts.push_back(std::string(own).insert(place, 1, static_cast<char>(engine() % 128)));
      texts.push_back(std::string(own).erase(place, 1));
      texts.push_back(std::string(own).replace(place, 1, 1, static_cast<char>(own[place] ^ 1)));
      texts.push_back(own.substr(0, 1 + place % (own.size() - 1)));
    }
    return texts;
  }

  /// Each of these gives the verdict whose exit status is its index.
  const std::vector<std::string> checks{"lilypad check 1.in 1.out 1.out ", "lilypad check 1.in wrong 1.out ",
                                        "lilypad check 1.in gone 1.out ", "lilypad check 1.in 1.out short "};
};

TEST_F(Replacing, ByCheckLeavesAnyOtherTextAloneWhateverTheVerdict) {
  run(checks[1] + "report");
  for (const std::string& text : other_texts(read("report"))) {
    for (const std::string& check : checks) {
      write("mine", text);
      expect_refusal(check + "mine", 3, "FAIL mine: ");
      ASSERT_EQ(read("mine"), text) << check;
    }
  }
  write("-", "mine");
  EXPECT_EQ(run(checks[0] + "- <report").status, 3);
  EXPECT_EQ(read("-"), "mine");
}

TEST_F(Replacing, ByCheckServesOneReportForManyCases) {
  write("report", "");
  for (const std::string& earlier : checks) {
    for (const char* form : {"report", "report -appes"}) {
      for (std::size_t verdict = 0; verdict < checks.size(); ++verdict) {
        run(earlier + form);
        const Outcome outcome = run(checks[verdict] + "report");
        EXPECT_EQ(outcome.status, static_cast<int>(verdict)) << earlier << form;
        EXPECT_EQ(read("report").rfind(outcome.errors.substr(0, outcome.errors.size() - 1), 0), 0U);
      }
    }
  }
}

TEST_F(Replacing, ByCheckTakesAReportWhoseLineEndBecameCrlf) {
  for (const char* form : {"report", "report -appes"}) {
    run(checks[1] + form);
    write("report", app::replaced(read("report"), "\n", "\r\n"));
    EXPECT_EQ(run(checks[0] + "report").status, 0) << form;
  }
}

TEST_F(Replacing, ByCheckTakesAppesForProofThatItIsAReport) {
  write("report", "anything");
  EXPECT_EQ(run(checks[0] + "report -appes").status, 0);
  EXPECT_TRUE(has(read("report"), "\"accepted\""));
}

TEST_F(Replacing, ByBundleLeavesAnyOtherTextAlone) {
  run(checks[0] + "report; ln -s mine.cpp link");
  std::vector<std::string> texts = other_texts(run("lilypad bundle").output);
  texts.push_back(read("report"));
  for (const std::string& text : texts) {
    for (const std::string name : {"mine.cpp", "link"}) {
      write("mine.cpp", text);
      expect_refusal("lilypad bundle --out " + name, 1, name + ": this file is not an unedited bundle");
      ASSERT_EQ(read("mine.cpp"), text);
    }
  }
}

TEST_F(Replacing, ByBundleTakesAnEmptyFileOrAnyUneditedBundle) {
  // The second text has the checksum of another version's bundle, which every later release must accept.
  std::vector<std::string> texts{
      "", "// A problem.\n// Made by lilypad 9.0.0 (checksum 520632AA): lilypad bundle\n"};
  for (const std::string& problem : problem_names()) {
    texts.push_back(run("lilypad bundle -p " + problem).output);
    texts.push_back(run("lilypad bundle --files a.txt,b.txt -p " + problem).output);
    texts.push_back(app::replaced(texts.back(), "\n", "\r\n"));
  }
  const std::string gold = run("lilypad bundle -p gold").output;
  for (const std::string& text : texts) {
    write("mine.cpp", text);
    EXPECT_EQ(run("lilypad bundle -p gold --out mine.cpp").status, 0) << text;
    EXPECT_EQ(read("mine.cpp"), gold);
  }
  expect_refusal("lilypad bundle --out gone/mine.cpp", 1, "gone/mine.cpp: cannot open");
}

}  // namespace
}  // namespace lilypad::test
