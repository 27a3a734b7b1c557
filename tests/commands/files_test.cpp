/// Several FILEs at once, and files that are written whole or not at all.
#include <sys/resource.h>

#include <csignal>
#include <filesystem>

#include "helpers/shell.hpp"
#include "model/answer.hpp"
#include "stress/saving.hpp"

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
  write("d/old.cpp", "mine");
  expect_refusal("ulimit -f 4; lilypad bundle --out d/old.cpp", 1, "d/old.cpp: cannot write");
  expect_refusal("ulimit -f 4; lilypad bundle --out d/new.cpp", 1, "d/new.cpp: cannot write");
  EXPECT_EQ(run("ls -A d; cat d/*").output, "old.cpp\nmine");
  EXPECT_EQ(
      run("(ulimit -f 1; lilypad gen --seed 1 --suite set); echo $?; lilypad test set >log; echo $?").output,
      "1\n0\n");
}

TEST_F(Files, KeepTheirLinksAndPermissions) {
  EXPECT_EQ(
      run("chmod 600 a.in; ln -s a.in link; lilypad bundle --out link; ls -l a.in link | cut -c 1-5").output,
      "-rw--\nlrwxr\n");
  EXPECT_EQ(read("a.in"), run("lilypad bundle --out /dev/stdout").output);
}

TEST_F(Files, KeepTheirHardLinksEvenOnAFullDisk) {
  expect_refusal("ln a.in twin; ulimit -f 4; lilypad bundle --out twin", 1, "twin: cannot write");
  EXPECT_EQ(read("a.in"), "1 2\n3 4\n");
  EXPECT_EQ(run("lilypad bundle --out twin; ls -A").output, "a.in\nb.in\nbad.in\ntwin\n");
  EXPECT_EQ(read("a.in"), run("lilypad bundle").output);
}

TEST_F(Files, KeepTheirOwnerAndGroup) {
  if (run("chown 1:0 a.in && chown 0:1 b.in").status != 0) GTEST_SKIP() << "only root can give a file away";
  EXPECT_EQ(run("for f in a.in b.in; do lilypad bundle --out $f; ls -n $f | cut -d ' ' -f 3,4; done").output,
            "1 0\n0 1\n");
  EXPECT_EQ(read("b.in"), run("lilypad bundle").output);
}

TEST_F(Files, KeepTheirExtendedAttributes) {
  const std::string python = "python3 -c 'import os; ";
  if (run(python + R"(os.setxattr("a.in", "user.tag", b"mine")')").status != 0)
    GTEST_SKIP() << "none can be set";
  EXPECT_EQ(run("lilypad bundle --out a.in; " + python + R"(print(os.getxattr("a.in", "user.tag"))')").output,
            "b'mine'\n");
}

TEST_F(Files, AreWrittenThroughAnOpenDescriptor) {
  const std::string bundle = run("lilypad bundle; ls -A").output;
  EXPECT_EQ(run("exec 3<>a.in; lilypad bundle --out /dev/fd/3; cat <&3; ls -A").output, bundle);
  EXPECT_EQ(
      run("exec 3<>gone; rm gone; ln -s /dev/fd/3 link; lilypad bundle --out link; rm link; cat <&3; ls -A")
          .output,
      bundle);
}

TEST_F(Files, OfAnInterruptedSuiteAreWholePairs) {
  // The signal is sent as soon as a hidden file is seen.
  write("interrupt", R"(rm -rf set; lilypad gen --seed 1 --suite set >/dev/null &
until set -- set/.lilypad-*; [ -e "$1" ] || [ -e set/100.out ]; do :; done
kill -TERM $!; wait; ls -A set | grep '^[.]'; [ ! -e set/001.in ] || lilypad test set | grep FAIL)");
  for (int trial = 0; trial < 5; ++trial) EXPECT_EQ(run("sh interrupt").output, "");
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
  saver.save({{"short", {}}, "longer than the limit", {}, {}});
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
