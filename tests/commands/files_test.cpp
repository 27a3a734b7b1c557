/// Several FILEs at once, and files that are written whole or not at all.
#include "files/files.hpp"

#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <thread>

#include "helpers/shell.hpp"
#include "model/answer.hpp"
#include "stress/saving.hpp"
#include "system/process.hpp"
#include "system/units.hpp"

namespace lilypad::test {
namespace {

class Files : public Shell {
 protected:
  Files() {
    write("a.in", "1 2\n3 4\n");
    write("b.in", "2 3\n3 0 0\n0 0 4\n");
    write("bad.in", "2 x\n");
  }
};

TEST_F(Files, AreAnsweredUnderHeadings) {
  const std::string both = "==> a.in <==\n-1\n\n==> b.in <==\n0\n1\n1\n";
  const Outcome good = run("lilypad a.in b.in");
  EXPECT_EQ(good.output + good.errors, both);
  EXPECT_EQ(good.status, 0);
  const Outcome mixed = run("lilypad gone a.in bad.in b.in");
  EXPECT_EQ(mixed.output, both);
  EXPECT_TRUE(has(mixed.errors, "lilypad: gone: cannot open"));
  EXPECT_TRUE(has(mixed.errors, "lilypad: bad.in:1:3: "));
  EXPECT_EQ(mixed.status, 1);
  expect_refusal("lilypad gold a.in", 2, "use -p gold");
}

TEST_F(Files, AreValidatedOneByOne) {
  EXPECT_EQ(run("lilypad validate a.in b.in").status, 0);
  const Outcome mixed = run("lilypad validate bad.in b.in");
  EXPECT_EQ(mixed.output, "==> b.in <==\nok: a legal silver input\n");
  EXPECT_TRUE(has(mixed.errors, "FAIL bad.in:1:3: "));
  EXPECT_EQ(mixed.status, 3);
}

TEST_F(Files, AreNotCutShortByAFullDisk) {
  const std::string earlier = run("lilypad bundle -p 143d").output;
  write("d/old.cpp", earlier);
  expect_refusal("ulimit -f 1; lilypad bundle --out d/old.cpp", 1, "d/old.cpp: cannot write");
  expect_refusal("ulimit -f 1; lilypad bundle --out d/new.cpp", 1, "d/new.cpp: cannot write");
  EXPECT_EQ(run("ls -A d; cat d/*").output, "old.cpp\n" + earlier);
  EXPECT_EQ(
      run("(ulimit -f 1; lilypad gen --seed 1 --suite set); echo $?; lilypad test set >log; echo $?").output,
      "1\n0\n");
}

TEST_F(Files, KeepTheirLinksAndPermissions) {
  run("lilypad bundle -p gold --out old; chmod 600 old; ln -s old link; ln old twin");
  EXPECT_EQ(run("lilypad bundle --out link; ls -l link old | cut -c 1-5").output, "lrwxr\n-rw--\n");
  EXPECT_EQ(read("twin"), run("lilypad bundle").output);
}

TEST_F(Files, MayBeStreams) {
  const std::string bundle = run("lilypad bundle").output;
  EXPECT_EQ(run("lilypad bundle --out /dev/stdout").output, bundle);
  EXPECT_EQ(run("lilypad bundle --out /dev/stdout | cat").output, bundle);
}

TEST_F(Files, OfAnInterruptedSuiteAreWholePairs) {
  // The answer is a pipe, so the signal comes after the input is written and before the answer is whole.
  ASSERT_EQ(run("mkfifo case.out").status, 0);
  const std::string folder = run("printf %s \"$PWD\"").output;
  const std::string answer(app::mebibyte, '7');
  const auto write_and_be_interrupted = [&] {
    std::signal(SIGTERM, SIG_DFL);
    std::thread reader([&] {
      std::ifstream pipe(folder + "/case.out");
      std::raise(SIGTERM);
      std::ofstream(folder + "/copy") << pipe.rdbuf();
    });
    app::write_whole_files({{folder + "/case.in", "input"}, {folder + "/case.out", answer}});
    reader.join();
    std::_Exit(app::was_interrupted() ? 0 : 1);
  };
  EXPECT_EXIT(write_and_be_interrupted(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(read("case.in"), "input");
  EXPECT_EQ(read("copy").size(), answer.size());
}

TEST_F(Files, OfACaseAreSavedBothOrNeither) {
  EXPECT_TRUE(
      has(run("mkdir a.out; lilypad stress -p 143d --cases 1 --out a -- false").output, "Not saved: a.out"));
  EXPECT_EQ(read("a.in"), "1 2\n3 4\n");

  const std::filesystem::path before = std::filesystem::current_path();
  const std::string folder = run("mkdir full; printf %s \"$PWD/full\"").output;
  std::filesystem::current_path(folder);
  std::signal(SIGXFSZ, SIG_IGN);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny{8, usual.rlim_max};
  app::CaseSaver saver({});
  setrlimit(RLIMIT_FSIZE, &tiny);
  saver.save({{"short", {}, "longer than the limit"}, {}, {}});
  setrlimit(RLIMIT_FSIZE, &usual);
  std::filesystem::current_path(before);
  EXPECT_TRUE(has(saver.outcome(), "Not saved: failure-1.out: cannot write"));
  EXPECT_TRUE(std::filesystem::is_empty(folder));
}

TEST_F(Files, InAnUnwritableFolderGetTheTrueCause) {
  // Permissions stop root only once it has given up its right to override them.
  const std::string as_user =
      run("id -u").output == "0\n" ? "setpriv --bounding-set -dac_override --inh-caps -dac_override " : "";
  if (run(as_user + "true").status != 0) GTEST_SKIP() << "root cannot give up that right here";
  const std::string output =
      run("mkdir -m 555 locked; cd locked; " + as_user + "lilypad stress -p 143d --cases 1 -- false").output;
  EXPECT_TRUE(has(output, "Not saved: failure-1.in: cannot create: "));
  EXPECT_FALSE(has(output, "No such file"));
}

TEST_F(Files, ThatCheckReadsAreNeverItsReport) {
  write("a.out", "-1\n");
  expect_refusal("lilypad check - a.out a.out a.in <a.in", 3, "REPORT would overwrite a.in");
  EXPECT_EQ(read("a.in"), "1 2\n3 4\n");
}

TEST_F(Files, AreNotReplacedByTheReportOfAFail) {
  write("a.out", "-1\n");
  write("mine.py", "print(-1)\n");
  const Outcome outcome = run("lilypad check a.in a.out -- python3 mine.py");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_TRUE(has(outcome.errors, "FAIL mine.py: this fourth file is taken for REPORT"));
  EXPECT_EQ(read("mine.py"), "print(-1)\n");
  for (const std::string& problem : problem_names()) {
    const std::string make_cases = "p=" + problem + R"(; mkdir $p; for n in 1 2; do
lilypad gen -p $p --seed $n | tee $p/$n.in | lilypad -p $p >$p/$n.out; done; cp $p/2.out copy; )";
    EXPECT_EQ(run(make_cases + "lilypad check -p $p $p/*; echo $?; cmp $p/2.out copy").output, "3\n")
        << problem;
  }
}

TEST_F(Files, ServeAsOneReportForManyCases) {
  write("a.out", "-1\n");
  EXPECT_EQ(run(": >report; lilypad check bad.in a.out a.out report").status, 3);
  EXPECT_TRUE(has(read("report"), "bad.in:1:3: "));
  EXPECT_EQ(run("lilypad check a.in a.out a.out report").status, 0);
  EXPECT_EQ(read("report").rfind("ok -1 (unreachable) (checksum ", 0), 0U);
  EXPECT_EQ(run("lilypad check a.in bad.in a.out report").status, 2);
  EXPECT_TRUE(has(read("report"), "line 1: expected"));
}

TEST_F(Files, MayComeWithTestlibsOptions) {
  write("a.out", "-1\n");
  const std::string options =
      " --testMarkupFileName m --testCase 1 --testCaseFileName c --testOverviewLogFileName o ";
  EXPECT_EQ(run("lilypad validate" + options + "a.in").status, 0);
  EXPECT_EQ(run("lilypad check" + options + "a.in a.out a.out report -APPES").status, 0);
  EXPECT_TRUE(has(read("report"), "accepted"));
  EXPECT_FALSE(has(run("lilypad check --help; lilypad validate --help").output, "--test"));
}

TEST(Answer, WithAnEmptyWordIsMalformed) {
  EXPECT_THROW(app::parse_values({"1  2"}, {{{"first"}, {"second"}, {"third"}}}), app::AnswerError);
}

}  // namespace
}  // namespace lilypad::test
