/// How `test` and `stress` run someone's program.
#include <chrono>
#include <csignal>
#include <string>
#include <utility>

#include "helpers/shell.hpp"
#include "problems/table.hpp"
#include "running/program_options.hpp"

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

TEST_F(Running, NamesTheInterpreterThatAScriptLacks) {
  for (const auto& [first_line, message] :
       {std::pair{"#!/no/python3", "'/no/python3': No such file"},
        {"#! /no/python3 -u", "'/no/python3': No such file"},
        {"#!sh", "'sh': No such file"},
        {"#!/dev/null", "'/dev/null': Permission denied"},
        {"#!/bin/sh\r", "'/bin/sh\\x0D': No such file or directory; save the script with LF line ends"}}) {
    write("mine", first_line + std::string("\nlilypad\n"));
    expect_refusal("chmod +x mine; lilypad test d -- ./mine", 1,
                   "its #! line names the interpreter " + std::string(message));
  }
}

TEST_F(Running, RunsAScriptWhoseInterpreterFailsAnEmptyScriptOrIgnoresACr) {
  // This interpreter ignores its option. Like OCaml's, it exits 127 for a script that has only one line.
  write("picky", "#!/bin/sh\n[ $(wc -l <\"$2\") -gt 1 ] && exec lilypad\nexit 127\n");
  const std::string folder = run("chmod +x picky; printf %s \"$PWD\"").output;
  for (const char* line_end : {"\n", "\r\n"}) {
    write("mine", "#!" + folder + "/picky -w" + line_end + "solve" + line_end);
    for (const std::string command : {"test d", "stress --cases 3"}) {
      const Outcome outcome = run("chmod +x mine; lilypad " + command + " --time-limit 60 -- ./mine");
      EXPECT_EQ(outcome.status, 0) << outcome.output << outcome.errors;
      EXPECT_FALSE(has(outcome.output, "LF"));
    }
  }
}

TEST_F(Running, RunsAScriptThatFindsItsInterpreterBesideItself) {
  write("launch", "#!/bin/sh\necho >>runs; exec \"$(dirname \"$1\")/venv/solve\"\n");
  write("bin/venv/solve", "#!/bin/sh\nexec lilypad\n");
  write("bin/mine", "#!" + run("printf %s \"$PWD\"").output + "/launch\n");
  run("chmod +x launch bin/venv/solve bin/mine");
  EXPECT_TRUE(has(through("bin/mine"), "1 passed"));
  EXPECT_EQ(read("runs"), "\n");  // Its interpreter ran only for the case.
}

TEST_F(Running, GivesAVerdictToAScriptThatTheSystemStarts) {
  for (const auto& [first_line, has_cr] : {std::pair{"#!/usr/bin/env sh\r", true},
                                           {"#!/bin/sh -e\r", true},
                                           {"#!/bin/sh \r", true},
                                           {"#!/usr/bin/env no-such-shell", false}}) {
    write("mine", first_line + std::string("\nlilypad\n"));
    for (const std::string command : {"test d", "test d --files pond", "stress --seed 1 --out case"}) {
      const Outcome outcome = run("chmod +x mine; lilypad " + command + " --time-limit 60 -- ./mine");
      EXPECT_EQ(outcome.status, 1);
      for (const char* part : {"runtime error: exit status", "standard error:\n"})
        EXPECT_TRUE(has(outcome.output, part));
      for (const char* part : {"#! line ends in CR", "save the script with LF line ends"})
        EXPECT_EQ(static_cast<bool>(has(outcome.output, part)), has_cr) << outcome.output;
    }
  }
}

TEST_F(Running, HoldsAScriptThatRestartsItselfToTheTimeLimit) {
  write("again", "#!/bin/sh\nexec \"$2\"\n");
  write("mine", "#!" + run("printf %s \"$PWD\"").output + "/again -w\r\n");
  run("chmod +x again mine");
  const std::string report = through("./mine", "--time-limit 0.1");
  EXPECT_TRUE(has(report, "d/1.in: time limit exceeded"));
  EXPECT_FALSE(has(report, "LF"));
}

TEST_F(Running, AdvisesChmodOnlyForAFileThatWouldThenStart) {
  write("bin/my script", "#!/bin/sh\nlilypad\n");
  for (const char* call : {"lilypad test d -- bin/my*", "lilypad stress -- bin/my*",
                           "PATH=bin:$PATH lilypad test d -- 'my script'"})
    expect_refusal(call, 1, "it may not be executed; allow that with chmod +x 'bin/my script'");
  write("mine.c", "int main(void) { return 0; }");
  ASSERT_EQ(run("cc -c mine.c && cc mine.o -o mine && chmod -x mine").status, 0);
  expect_refusal("lilypad test d -- ./mine", 1, "allow that with chmod +x ./mine;");
  write("mine.rs", "fn main() {}\n");
  write("attribute.rs", "#![allow(unused)]\nfn main() {}\n");
  write("plain.sh", "lilypad\n");
  write("Main.class", std::string("\xCA\xFE\xBA\xBE\0\0\0\x3D", 8));
  write("empty", "");
  for (const std::string file : {"mine.rs", "attribute.rs", "plain.sh", "mine.o", "Main.class", "empty"}) {
    const std::string call = "lilypad test d -- ./" + file;
    expect_refusal(call, 1, "it is neither a script with a #! line nor a compiled program");
    EXPECT_FALSE(has(run(call).errors, "chmod"));
  }
}

TEST_F(Running, NamesTheFolderInWhichItsOwnBuildMayNotBeExecuted) {
  write("mine.c", "int main(void) { return 0; }");
  write("compile.sh", R"(cc "$@" || exit; find "$TMPDIR" -name '*.exe' -exec chmod -x {} +)");
  const std::string folder = run("mkdir locked; printf %s \"$PWD\"/locked").output;
  for (const std::string command : {"test d", "stress"}) {
    expect_refusal("CC=\"sh $PWD/compile.sh\" TMPDIR=$PWD/locked lilypad " + command + " -- mine.c", 1,
                   "mine.c was built, but programs may not be executed in " + folder + ',');
  }
}

TEST_F(Running, NeedsNoShell) {
  write("my 'own' $solver", "#!/bin/sh\n[ \"$1\" = '; --help' ] && exec lilypad\n");
  EXPECT_EQ(run("chmod +x my*; lilypad test d --time-limit 60 -- ./my* '; --help'").status, 0);
  expect_refusal("lilypad test d -- ./gone", 1, "cannot start './gone': No such file");
  expect_refusal("lilypad test d -- my*", 1, "as in ./mine or python3 mine.py");
  expect_refusal("lilypad test d -- d", 1, "must be an executable");
  expect_refusal("chmod +x d/1.in; lilypad test d -- d/1.in", 1, "cannot start 'd/1.in': Exec format error");
  expect_refusal("chmod -x my*; lilypad test d -- ./my*", 1, "must be an executable");
  expect_refusal("lilypad test d -- 'sh mine.sh'", 1, "as in ./mine or python3 mine.py");
  expect_refusal("lilypad test d --", 2, "missing COMMAND");
  expect_refusal("lilypad test d --files x", 2, "needs a COMMAND");
  expect_refusal("lilypad test d ./a.out", 2, "a COMMAND goes after --");
  for (const std::string limit : {"0", "-1", "nan", "2s", "''", "1e99"}) {
    expect_refusal("lilypad test d --time-limit " + limit, 2, "expected seconds");
  }
}

TEST_F(Running, GivesEveryMisbehaviourAVerdict) {
  EXPECT_TRUE(has(through_script("sleep 1000", "0.1"), "time limit exceeded: still running after 0.1 s\n"));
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
}

TEST_F(Running, NeverLetsAProgramFloodItsOutputFileWithoutTheLimit) {
  // The file pond.in is there only in a run with --files, which watches pond.out.
  write("flood", "[ -e pond.in ] && exec yes >pond.out\n: >\"$UNWATCHED\"\n");
  const Outcome outcome =
      run("UNWATCHED=$PWD/unwatched lilypad test d --time-limit 60 --files pond -- sh flood");
  EXPECT_TRUE(has(outcome.output, "output limit exceeded"));
  EXPECT_EQ(run("ls").output, "d\nflood\n");
}

TEST_F(Running, KeepsASourceFileOutOfTheUsersFolder) {
  write("silvlily.out", "mine");
  write("mine.c", "#include <stdio.h>\nint main(void) { return !freopen(\"silvlily.out\", \"w\", stdout); }");
  write("script.py", "#!/bin/sh\n: >silvlily.out\n");
  for (const std::string source : {"mine.c", "./script.py"}) {
    EXPECT_EQ(
        run("chmod +x script.py; lilypad stress --cases 1 --time-limit 60 --out case -- " + source).status,
        1);
    EXPECT_TRUE(has(through(source), "0 passed"));
    EXPECT_EQ(read("silvlily.out"), "mine") << source;
  }
  EXPECT_TRUE(has(through("cat d/1.out"), "1 passed"));
}

TEST_F(Running, LooksIntoAFailureForAtMostTwiceTheLimit) {
  // Each run is ended at its limit, so the budget has room for one whole run and a part of another.
  write("hang", "echo >>\"$RUNS\"; exec sleep 1000");
  for (const std::string command : {"test d", "stress -p 143d --seed 1 --out case"}) {
    EXPECT_EQ(run("rm -f runs; RUNS=$PWD/runs lilypad " + command + " --time-limit 0.5 -- sh hang").status,
              1);
    EXPECT_LE(read("runs").size(), 3U) << command;
  }
}

TEST_F(Running, DoesNotRunAProgramAgainOnceItHasTakenTooMuchMemory) {
  write("mine.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(void) {
  long size = atol(getenv("MEBIBYTES")) << 20;
  volatile char* table = malloc(size);
  for (long place = 0; place < size; place += 4096) table[place] = 1;
  return fputs("\n", fopen(getenv("RUNS"), "a")) < 0;
})");
  for (const std::string call :
       {"MEBIBYTES=300 lilypad test d --memory-limit 200", "MEBIBYTES=1030 lilypad test d",
        "MEBIBYTES=1030 lilypad stress --seed 1 --shape open --out case"}) {
    EXPECT_EQ(run("rm -f runs; RUNS=$PWD/runs " + call + " --time-limit 60 -- mine.c").status, 1);
    EXPECT_EQ(read("runs"), "\n") << call;
  }
}

TEST_F(Running, PassesOurOwnBundleWithFiles) {
  EXPECT_EQ(run("lilypad bundle --files silvlily >mine.cpp && lilypad stress --cases 20 --time-limit 60 "
                "--files silvlily -- mine.cpp")
                .status,
            0);
}

TEST_F(Running, TakesTwoWholeFileNames) {
  EXPECT_TRUE(
      has(through("sh -c 'lilypad input.txt >output.txt'", "--time-limit 60 --files input.txt,output.txt"),
          "1 passed"));
  EXPECT_TRUE(has(run("lilypad bundle --files input.txt,output.txt").output, R"(freopen("output.txt", "w")"));
  for (const std::string names : {"a,a", "a,A", "a,", "a,b,c", "a,../b", "'a,b\"'"})
    expect_refusal("lilypad bundle --files " + names, 2, "expected a plain file name");
}

TEST_F(Running, ReportsMemoryAndFailsItOnlyOnRequest) {
  write("mine.cpp", R"(#include <cstdio>
volatile char table[150 << 20];
int main() {
  for (int page = 0; page < 150 << 8; ++page) table[page << 12] = 1;
  std::puts("0\n1\n1");
})");
  const Outcome free = run("c++ mine.cpp -o mine && lilypad test d --time-limit 60 -- ./mine");
  EXPECT_EQ(free.status, 0);
  EXPECT_TRUE(has(free.output, "\nLargest memory: 15"));
  EXPECT_TRUE(has(free.output, "past the judge's limit of 128 MB"));
  EXPECT_TRUE(has(through("./mine", "--time-limit 60 --memory-limit 140"), "d/1.in: memory limit exceeded"));
  EXPECT_TRUE(
      has(through("sh -c './mine; :'", "--time-limit 60 --memory-limit 140"), "memory limit exceeded"));
  EXPECT_TRUE(has(through("./mine", "--time-limit 60 --memory-limit 200"), "1 passed"));
  EXPECT_FALSE(has(through("lilypad"), " MB"));
  expect_refusal("lilypad test d --memory-limit 0 -- true", 2, "expected a whole number");
  expect_refusal("lilypad test d --memory-limit 9", 2, "needs a COMMAND");
}

TEST_F(Running, EnforcesTheMemoryLimitAfterAHugeCaseOrSaysThatItCannot) {
  if (LILYPAD_SANITIZED) GTEST_SKIP() << "the sanitizers' memory hides a small program's";
  write("mine.c",
        "#include <stdlib.h>\nvolatile char table[10 << 20];\n"
        "int main(void) { for (int page = 0; page < 2560; ++page) table[page << 12] = 1; return "
        "system(\"lilypad\"); }");
  const std::string text =
      run("lilypad gen --seed 1 --shape open --size 2000x2000 | tee d/0.in | lilypad >d/0.out; "
          "lilypad test d --time-limit 60 --memory-limit 8 -- mine.c")
          .output;
  EXPECT_TRUE(has(text, "d/0.in: memory limit exceeded") || has(text, "not checked: d/0.in")) << text;
  EXPECT_TRUE(has(text, "d/1.in: memory limit exceeded"));
}

TEST_F(Running, SaysWhenARunIsPastTheJudgesTime) {
  write("metro/1.in", "1 1\n0\n");
  write("metro/1.out", "200\n");
  const Outcome outcome = run("lilypad test metro --time-limit 60 -- sh -c 'sleep 0.6; echo 200'");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(has(outcome.output, "Slowest time: "));
  EXPECT_TRUE(has(outcome.output, "past the judge's limit of 0.5 s"));
}

TEST(TimeLimit, IsTheJudgesWhereThatIsOverTwoSeconds) {
  for (const auto& [name, seconds] :
       {std::pair{"gold", 5}, {"143e", 3}, {"silver", 2}, {"metro", 2}, {"steps", 2}})
    EXPECT_EQ(app::ProgramOptions().time_limit_for(*app::find_problem(name)).count(), seconds) << name;
}

#ifdef __linux__
TEST_F(Running, CountsTheMemoryOfAChildThatOutlivesItsParent) {
  write("mine.c", R"(volatile char table[150 << 20];
int main(void) { for (int page = 0; page < 150 << 8; ++page) table[page << 12] = 1; })");
  ASSERT_EQ(run("cc mine.c -o mine").status, 0);
  EXPECT_TRUE(has(through("sh -c '(./mine &) | cat; lilypad'", "--time-limit 60 --memory-limit 140"),
                  "d/1.in: memory limit exceeded"));
}

TEST_F(Running, ReapsChildrenThatLeftTheirGroup) {
  // Each run counts lilypad's zombies, and then leaves one: it waits until its orphan has ended.
  write("script", R"sh(ps -o stat= --ppid $PPID | grep -c Z >>zombies
orphan=$(setsid sh -c 'while [ $(ps -o ppid= -p $$) != $0 ]; do :; done' $PPID >/dev/null & echo $!)
until ps -o stat= -p $orphan | grep -q Z; do :; done; lilypad)sh");
  EXPECT_EQ(run("lilypad stress --cases 4 --skip overflow --time-limit 60 -- sh script").status, 0);
  EXPECT_EQ(read("zombies"), "0\n0\n0\n0\n");
}
#endif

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

TEST_F(Running, EndsTheProgramWhenKilledOutright) {
  write("script", "exec 3>alive; sleep 1000 & kill -KILL $PPID; wait");
  const Outcome outcome = run("mkfifo alive; mkdir t; " + await_children +
                              " & TMPDIR=t lilypad test d --time-limit 500 -- sh script; echo $?; wait $!");
  EXPECT_EQ(outcome.output, std::to_string(128 + SIGKILL) + '\n');
  EXPECT_EQ(outcome.status, 0);
}

TEST_F(Running, SuspendsTheProgramAndItsClockOnCtrlZ) {
  std::signal(SIGTSTP, SIG_DFL);
  // The program asks for the Ctrl-Z, and goes on only when told to.
  // Its loop starts no process: a shell that waits in vfork for a stopped child shows as D, not T.
  write("script", "echo $$ >program; kill -TSTP $PPID; while [ ! -e go ]; do :; done; lilypad");
  write("terminal", R"sh(set -m
lilypad test d --time-limit 500 -- sh script >report
sleep 1
ps -o stat= -p "$(cat program)" | cut -c 1
: >go
fg >/dev/null)sh");
  const auto began = std::chrono::steady_clock::now();
  const Outcome outcome = run("bash terminal");
  const auto awake = std::chrono::steady_clock::now() - began - std::chrono::seconds(1);
  EXPECT_EQ(outcome.output, "T\n") << outcome.errors;
  const std::string report = read("report");
  ASSERT_TRUE(has(report, "1 passed"));
  // This holds however slow the machine is, since lilypad was suspended for all of that second.
  EXPECT_LE(std::chrono::milliseconds(std::stoi(report.substr(report.find('(') + 1)) - 1), awake);
}

}  // namespace
}  // namespace lilypad::test
