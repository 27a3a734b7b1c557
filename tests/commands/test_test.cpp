#include <utility>

#include "helpers/shell.hpp"

namespace lilypad::test {
namespace {

class Folder : public Shell {
 protected:
  void add_case(const std::string& input, const std::string& answer) const {
    write(input, "2 3\n3 0 0\n0 0 4\n");
    write(answer, "0\r\n1 \r\n1");
  }

  /// Runs one case through a shell script, and returns the report.
  std::string through(const std::string& script, const std::string& limit = "60") const {
    add_case("cases/1.in", "cases/1.out");
    return run("lilypad test cases --time-limit " + limit + " -- sh -c " + shell_word(script)).output;
  }

  /// Succeeds once every process that holds the pipe `alive` open has ended.
  const std::string await_children = "timeout 60 cat alive";
};

TEST_F(Folder, PassesAllSamples) {
  const Outcome outcome = run("lilypad test --time-limit 60 \"$SAMPLES\"");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_TRUE(has(outcome.output, '\n' + run(R"(printf %d $(find "$SAMPLES" -name '*.in' | wc -l))").output +
                                      " passed, 0 failed\n"));
}

TEST_F(Folder, KnowsTheNamingsAndSortsByNumber) {
  add_case("d/10.in", "d/10.out");
  add_case("d/2.in", "d/2.ans");
  add_case("d/3.IN", "d/3.OUT");
  add_case("d/a 'b'/I.1", "d/a 'b'/O.1");
  add_case("d/input07.txt", "d/output07.txt");
  for (const char* stray :
       {"2.out", "9.out", "notes.txt", "input_format.txt", "I.txt", "._2.in", ".git/1.in"}) {
    write(std::string("d/") + stray, "stray");
  }
  EXPECT_EQ(run("ln -s . d/loop; lilypad test d | sed 's/ ([0-9]* ms)$//'").output,
            "d/2.in: ok\nd/3.IN: ok\nd/10.in: ok\nd/a 'b'/I.1: ok\nd/input07.txt: ok\n5 passed, 0 failed\n");
}

TEST_F(Folder, TakesTheProblemFromTheOptionOrTheFolder) {
  write("P1606/1.in", "2 3\n3 0 0\n0 0 4\n");
  write("P1606/1.out", "0\n1\n");
  EXPECT_EQ(run("lilypad test .").status, 0);
  EXPECT_EQ(run("cd P1606 && lilypad test .").status, 0);
  EXPECT_EQ(run("lilypad test -p silver P1606/").status, 1);
}

TEST_F(Folder, FailsFaultyCasesAndGoesOn) {
  add_case("d/1.in", "d/other.out");
  add_case("d/2.in", "d/2.out");
  write("d/2.in", "2 x");
  add_case("d/3.in", "d/3.out");
  write("d/3.out", "0\n3\n1\n");
  add_case("d/4.in", "d/4.out");
  const Outcome outcome = run("lilypad test d");
  EXPECT_EQ(outcome.status, 1);
  for (const char* part : {"d/1.in: FAIL", "no answer file", "d/2.in:1:3: expected", "d/3.in: wrong answer",
                           "jumps: expected 3, found 1", "\n1 passed, 3 failed\n"}) {
    EXPECT_TRUE(has(outcome.output, part));
  }
}

TEST_F(Folder, FailsWithNoCases) {
  const Outcome outcome = run("lilypad test .");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.errors, "no cases"));
  expect_refusal("lilypad test gone", 1, "gone: cannot list");
}

TEST_F(Folder, RunsACommandWithoutAShell) {
  add_case("d/1.in", "d/1.out");
  write("my 'own' $solver", "#!/bin/sh\n[ \"$1\" = '; --help' ] && exec lilypad\n");
  EXPECT_EQ(run("chmod +x my*; lilypad test d --time-limit 60 -- ./my* '; --help'").status, 0);
  expect_refusal("lilypad test d -- ./gone", 1, "cannot start './gone': No such file");
  expect_refusal("lilypad test d -- my*", 1, "put ./ before it");
  expect_refusal("lilypad test d -- ./d", 1, "cannot start");
  expect_refusal("lilypad test d --", 2, "missing COMMAND");
  expect_refusal("lilypad test d ./a.out", 2, "a COMMAND goes after --");
  for (const std::string limit : {"0", "-1", "nan", "2s", "''", "1e99"}) {
    expect_refusal("lilypad test d --time-limit " + limit, 2, "expected seconds");
  }
}

TEST_F(Folder, GivesEveryMisbehaviourAVerdict) {
  EXPECT_TRUE(has(through("sleep 1000", "0.1"), "time limit exceeded"));
  EXPECT_TRUE(has(through("exec >&- 2>&-; sleep 1000", "0.1"), "time limit exceeded"));
  EXPECT_TRUE(has(through("yes >&2", "0.1"), "time limit exceeded"));
  EXPECT_TRUE(has(through("kill -STOP $$", "0.1"), "time limit exceeded"));
  EXPECT_TRUE(has(through("kill -SEGV $$"), "signal 11"));
  EXPECT_TRUE(has(through("lilypad; echo oops >&2; exit 7"), "exit status 7"));
  EXPECT_TRUE(has(through("printf '\\033[2J' >&2"), "standard error:\n    \\x1B[2J"));
  EXPECT_TRUE(has(through("yes | head -c 1000000 >&2; lilypad"), "1 passed"));
  const std::string flood = through("yes");
  EXPECT_TRUE(has(flood, "output limit exceeded"));
  EXPECT_LT(flood.size(), 1000U);
}

TEST_F(Folder, CopesWithAProgramThatNeverReads) {
  write("143b/1.in", "0." + std::string(900000, '0'));
  write("143b/1.out", "$0.00");
  EXPECT_EQ(run("lilypad test . --time-limit 60 -- echo '$0.00'").status, 0);
}

TEST_F(Folder, EndsLeftoverChildren) {
  add_case("d/1.in", "d/1.out");
  const Outcome outcome =
      run("mkfifo alive; lilypad test d --time-limit 60 -- sh -c 'exec 3>alive; sleep 1000 & lilypad' & " +
          await_children + " && wait $!");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
}

TEST_F(Folder, EndsTheProgramWhenInterrupted) {
  add_case("d/1.in", "d/1.out");
  for (const auto& [signal, status] : {std::pair{"INT", "130\n"}, {"TERM", "143\n"}, {"HUP", "129\n"}}) {
    write("script", std::string("exec 3>alive; sleep 1000 & kill -") + signal + " $PPID; wait");
    const Outcome outcome =
        run("rm -f alive; mkfifo alive; " + await_children +
            " & env --default-signal lilypad test d --time-limit 500 -- sh script; echo $?; wait $!");
    EXPECT_EQ(outcome.output, status);
    EXPECT_EQ(outcome.status, 0) << signal;
  }
}

}  // namespace
}  // namespace lilypad::test
