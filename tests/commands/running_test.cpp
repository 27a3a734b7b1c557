/// How `test` and `stress` build and run someone's program.
#include <csignal>
#include <utility>

#include "helpers/shell.hpp"

namespace lilypad::test {
namespace {

class Running : public Shell {
 protected:
  Running() {
    write("d/1.in", "2 3\n3 0 0\n0 0 4\n");
    write("d/1.out", "0\n1\n1\n");
  }

  /// Runs the one case, and returns the report.
  std::string through(const std::string& command, const std::string& options = "--time-limit 60") const {
    return run("lilypad test d " + options + " -- " + command).output;
  }

  std::string through_script(const std::string& script, const std::string& limit = "60") const {
    return through("sh -c " + shell_word(script), "--time-limit " + limit);
  }

  /// Ends once every process that holds the pipe `alive` open has ended.
  const std::string await_children = "cat alive";
};

TEST_F(Running, NeedsNoShell) {
  write("my 'own' $solver", "#!/bin/sh\n[ \"$1\" = '; --help' ] && exec lilypad\n");
  EXPECT_EQ(run("chmod +x my*; lilypad test d --time-limit 60 -- ./my* '; --help'").status, 0);
  expect_refusal("lilypad test d -- ./gone", 1, "cannot start './gone': No such file");
  expect_refusal("lilypad test d -- my*", 1, "put ./ before it");
  expect_refusal("lilypad test d -- ./d", 1, "cannot start");
  expect_refusal("chmod +x d/1.in; lilypad test d -- d/1.in", 1, "cannot start 'd/1.in': Exec format error");
  expect_refusal("lilypad test d -- 'sh mine.sh'", 1, "leave out the quotes");
  expect_refusal("lilypad test d --", 2, "missing COMMAND");
  expect_refusal("lilypad test d --files x", 2, "needs a COMMAND");
  expect_refusal("lilypad test d ./a.out", 2, "a COMMAND goes after --");
  for (const std::string limit : {"0", "-1", "nan", "2s", "''", "1e99"}) {
    expect_refusal("lilypad test d --time-limit " + limit, 2, "expected seconds");
  }
}

TEST_F(Running, GivesEveryMisbehaviourAVerdict) {
  EXPECT_TRUE(
      has(through_script("sleep 1000", "0.1"), "time limit exceeded still running after 0.1 s, with 0"));
  EXPECT_TRUE(has(through_script("exec >&- 2>&-; sleep 1000", "0.1"), "time limit exceeded"));
  EXPECT_TRUE(has(through_script("yes >&2", "0.1"), "time limit exceeded"));
  EXPECT_TRUE(has(through_script("kill -STOP $$", "0.1"), "time limit exceeded"));
  EXPECT_TRUE(has(through_script("kill -SEGV $$"), "signal 11"));
  EXPECT_TRUE(has(through_script("lilypad; echo oops >&2; exit 7"), "exit status 7"));
  EXPECT_TRUE(has(through_script("printf '\\033[2J' >&2"), "standard error:\n    \\x1B[2J"));
  EXPECT_TRUE(has(through_script("yes | head -c 1000000 >&2; lilypad"), "1 passed"));
  const std::string flood = through_script("yes");
  EXPECT_TRUE(has(flood, "output limit exceeded"));
  EXPECT_LT(flood.size(), 1000U);
}

TEST_F(Running, CopesWithAProgramThatNeverReads) {
  write("143b/1.in", "0." + std::string(900000, '0'));
  write("143b/1.out", "$0.00");
  EXPECT_EQ(run("lilypad test 143b --time-limit 60 -- echo '$0.00'").status, 0);
}

TEST_F(Running, KeepsNamedFilesOutOfTheUsersFolder) {
  write("pond.in", "mine");
  write("pond.out", "mine");
  write("mine.sh", R"([ ! -e junk ] && : >junk && lilypad "$1" >"$2"; echo noise)");
  write("d/2.in", "1 2\n3 4\n");
  write("d/2.out", "-1\n");
  const std::string options = "--time-limit 60 --files pond";
  EXPECT_TRUE(has(through("sh mine.sh pond.in ./pond.out", options), "2 passed"));
  EXPECT_EQ(run("cat pond.in pond.out; ls").output, "minemined\nmine.sh\npond.in\npond.out\n");
  EXPECT_TRUE(has(through("lilypad pond.in", options), "it wrote no pond.out"));
  EXPECT_TRUE(has(through("sh -c 'yes >pond.out'", options), "output limit exceeded"));
}

TEST_F(Running, PassesOurOwnBundleWithFiles) {
  EXPECT_EQ(run("lilypad bundle --files silvlily >mine.cpp && lilypad stress --cases 20 --time-limit 60 "
                "--files silvlily -- mine.cpp")
                .status,
            0);
}

TEST_F(Running, BuildsASourceFileAsAJudgeDoes) {
  const std::string source = R"(#include <stdio.h>
int main(void) {
  volatile char locals[40 << 20];
  for (int page = 0; page < 10240; ++page) locals[page << 12] = 1;
#if defined(ONLINE_JUDGE) && defined(__OPTIMIZE__)
  printf("0\n1\n%d\n", locals[0]);
#endif
})";
  for (const std::string name : {"mine.c", "-my file.cc"}) {
    write(name, source);
    EXPECT_TRUE(has(through(shell_word(name)), "1 passed")) << name;
  }
  EXPECT_EQ(run("rm ./*.c*; ls -A").output, "d\n");
}

TEST_F(Running, UsesTheChosenCompilerOnce) {
  write("d/2.in", read("d/1.in"));
  write("d/2.out", read("d/1.out"));
  write("mine.cpp", "#include <cstdio>\nint main() { std::printf(\"0\\n1\\n%d\\n\", WAYS); }");
  write("logger", "echo built >>log; exec \"$@\"");
  EXPECT_EQ(run("CXX='sh logger c++ -DWAYS=1' lilypad test d --time-limit 60 -- mine.cpp").status, 0);
  EXPECT_EQ(read("log"), "built\n");

  const Outcome broken = run("lilypad test d -- mine.cpp");
  EXPECT_EQ(broken.status, 1);
  EXPECT_EQ(broken.output, "");
  EXPECT_TRUE(has(broken.errors, "mine.cpp:2:"));
  EXPECT_TRUE(has(broken.errors, "lilypad: mine.cpp: compile error\n"));
  expect_refusal("CXX=gone lilypad test d -- mine.cpp", 1,
                 "cannot find the compiler 'gone', which CXX names");
  expect_refusal("own=$(command -v lilypad); CXX= PATH=/gone \"$own\" stress -- mine.cpp", 1,
                 "install a compiler");
}

TEST_F(Running, BuildsModernCodeWithACompilerThatDefaultsToCpp98) {
  write("mine.cpp", R"(#include <cstdio>
int main() { [](auto ways) { std::printf("0\n1\n%d\n", ways); }(1); })");
  write("old", R"(exec c++ -std=gnu++98 "$@")");
  const std::string call = " lilypad test d --time-limit 60 -- mine.cpp";
  EXPECT_TRUE(has(run("CXX='sh old'" + call).output, "1 passed"));
  EXPECT_TRUE(has(run("CXX='sh old -std=c++98'" + call).errors, "mine.cpp: compile error"));

  // A newer default is not traded for C++14.
  write("newer", R"(exec c++ -std=gnu++17 "$@")");
  write("mine.cpp", "static_assert(__cplusplus < 201703L, \"\");\nint main() {}");
  EXPECT_TRUE(has(run("CXX='sh newer'" + call).errors, "mine.cpp: compile error"));
}

TEST_F(Running, GivesPythonOnlyWhatCannotRunByItself) {
  write("bin/python3", "#!/bin/sh\n[ -f \"$1\" ] && exec lilypad\n");
  write("plain.py", "print()");
  write("windows.py", "#!/usr/bin/env python3\r\n");
  write("direct.py", "#!/bin/sh\nexit 9\n");
  const std::string call =
      "chmod +x bin/python3 windows.py direct.py; PATH=bin:$PATH lilypad test d --time-limit 60 -- ";
  EXPECT_EQ(run(call + "plain.py").status, 0);
  EXPECT_EQ(run(call + "./windows.py").status, 0);
  EXPECT_TRUE(has(run(call + "./direct.py").output, "exit status 9"));
}

TEST_F(Running, KeepsItsScratchInTmpdirAndRemovesIt) {
  EXPECT_EQ(
      run("mkdir t; TMPDIR=t lilypad test d --time-limit 60 -- sh -c 'cat t/*/input | lilypad' && rmdir t")
          .status,
      0);
}

TEST_F(Running, EndsLeftoverChildren) {
  const Outcome outcome =
      run("mkfifo alive; lilypad test d --time-limit 60 -- sh -c 'exec 3>alive; sleep 1000 & lilypad' & " +
          await_children + " && wait $!");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST_F(Running, EndsTheProgramWhenInterrupted) {
  for (const auto& [name, signal] : {std::pair{"INT", SIGINT}, {"TERM", SIGTERM}, {"HUP", SIGHUP}}) {
    std::signal(signal, SIG_DFL);  // Whoever started the tests may ignore it.
    write("script", std::string("exec 3>alive; sleep 1000 & kill -") + name + " $PPID; wait");
    const Outcome outcome =
        run("rm -f alive; mkfifo alive; mkdir t; " + await_children +
            " & TMPDIR=t lilypad test d --time-limit 500 -- sh script; echo $?; wait $! && rmdir t");
    EXPECT_EQ(outcome.output, std::to_string(128 + signal) + '\n');
    EXPECT_EQ(outcome.status, 0) << name;
  }
}

TEST_F(Running, SuspendsTheProgramAndItsClockOnCtrlZ) {
  std::signal(SIGTSTP, SIG_DFL);
  // The program asks for the Ctrl-Z, and goes on only when told to, after longer than its limit.
  // Its loop starts no process: a shell that waits in vfork for a stopped child shows as D, not T.
  write("script", "echo $$ >program; kill -TSTP $PPID; while [ ! -e go ]; do :; done; lilypad");
  write("terminal", R"sh(set -m
lilypad test d --time-limit 3 -- sh script >report
sleep 3.1
ps -o stat= -p "$(cat program)" | cut -c 1
: >go
fg >/dev/null)sh");
  const Outcome outcome = run("bash terminal");
  EXPECT_EQ(outcome.output, "T\n") << outcome.errors;
  EXPECT_TRUE(has(read("report"), "1 passed"));
}

}  // namespace
}  // namespace lilypad::test
