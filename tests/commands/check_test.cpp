#include <array>
#include <cstddef>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "helpers/ponds.hpp"
#include "helpers/shell.hpp"
#include "lilypad/pond/pond.hpp"

namespace lilypad::test {
namespace {

class Check : public Shell {
 protected:
  /// `input` is a sample, as PROBLEM/NAME.
  void expect(const std::string& input, const std::string& output, int status, const std::string& message,
              const std::string& answer = "") const {
    write("answer", answer);
    const std::vector<std::string> words{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    expect_refusal("lilypad check -p " + input.substr(0, input.find('/')) + " \"$SAMPLES/" + input +
                       ".in\" -" + (answer.empty() ? "" : " answer"),
                   status, words.at(static_cast<std::size_t>(status)) + message, output);
  }
};

TEST_F(Check, IgnoresOnlyWhatJudgesIgnore) {
  for (const char* output : {"2\n6\n2\n", "2\n6\n2", "2 \r\n6\t\r\n2\r\n\r\n \n"}) {
    expect("silver/statement", output, 0, "lilypads 2, jumps 6, count 2");
  }
  for (const char* output :
       {"", "2\n6\n", "2 6 2\n", "2\n6\n2\n0\n", "\n2\n6\n2\n", "2\n\n6\n2\n", " 2\n6\n2\n", "2\n06\n2\n",
        "+2\n6\n2\n", "2\n6\n2.0\n", "2\r6\r2\r", "\uFEFF2\n6\n2\n", "-\n6\n2\n"}) {
    expect("silver/statement", output, 2, "line ");
  }
  expect("silver/one-row", "-1\n0\n0\n", 2, "expected nothing after -1");
  for (const char* output : {"28\n41\n", "28  41\n", "28\t41\n", " 28\n"})
    expect("143c/statement-1", output, 2, "line 1");
}

TEST_F(Check, NamesTheWrongValue) {
  expect("silver/statement", "2\n8\n3\n", 1, "jumps: expected 6, found 8\n");
  expect("silver/statement", "2\n6\n-2\n", 1, "count: expected 2, found -2\n");
  expect("silver/statement", "-1\n", 1, "expected lilypads 2, jumps 6, count 2; found -1");
  expect("silver/one-row", "0\n0\n0\n", 1, "expected -1 (unreachable); found lilypads 0");
  expect("gold/statement", "3\n3\n", 1, "lilypads: expected 2, found 3");
  expect("metro/statement", "-1\n", 1, "expected length 383; found -1");
  expect("143a/statement-1", "1 2\n4 3\n", 1, "bottom left: expected 3, found 4");
  expect("143b/statement-1", "$2012.00\n", 1, "amount: expected '$2,012.00', found '$2012.00'");
}

TEST_F(Check, RecognisesAWrappedCount) {
  const std::string expected = "count: expected 602694798493189808186489, found ";
  for (const auto& [count, cause] :
       {std::pair{"2776116951337788537", "; the count is right only modulo 2^64"},
        {"-15670627122371763079", "; the count is right only modulo 2^64"},
        {"2741888121", "; the count is right only modulo 2^32"},
        {"602694798493189808186488", "\n"}}) {
    expect("silver/count-past-64-bits", std::string("0\n59\n") + count, 1, expected + count + cause);
  }
}

TEST_F(Check, AcceptsAnyOptimalPacking) {
  const std::string five = "143e/anchor-at-the-first-cell";
  expect("143e/statement-1", "1\n..A\nAAA\n..A\n", 0, "pieces 1");
  expect(five, "4\nD.CCC\nDDDC.\nD.BCA\n.ABAA\n.BBB.\n", 1, "piece A is not a T");
  expect(five, "4\nD.BBB\nDDDB.\nD.ABC\n.ACCC\nAAA.C\n", 1, "piece A is not a T");
  expect(five, "4\nD.BBB\nDDDB.\nDA.BC\n.ACCC\nAAA.C\n", 0, "pieces 4");
  expect(five, "3\n..BBB\n...B.\n.A.BC\n.ACCC\nAAA.C\n", 1, "pieces: expected 4, found 3");
  expect(five, "4\n..BBB\n...B.\n.A.BC\n.ACCC\nAAA.C\n", 1,
         "pieces: the first line says '4', but the layout has 3");
  expect(five, "4\nE.BBB\nEEEB.\nEA.BC\n.ACCC\nAAA.C\n", 1, "piece E is there, but no piece D");
  expect("143e/statement-1", "1\n.A.\nAAA\n.A.\n", 1, "piece A is not a T");
  expect("143e/statement-1", "1\nAAA\n.A.\n", 2, "expected 3 rows");
  expect("143e/statement-1", "1\naaa\n.a.\n.a.\n", 2, "line 2");
  expect("143e/statement-1", "", 2, "line 1");
}

TEST_F(Check, TakesARightAnswerFileAsPeopleSaveIt) {
  expect("silver/statement", "2\n6\n2\n", 0, "", "\uFEFF2 \r\n6\r\n2");
  expect("silver/statement", "2\n6\n3\n", 1, "count: expected 2, found 3", "\uFEFF2 \r\n6\r\n2");
  expect("143e/statement-1", "1\nAAA\n.A.\n.A.\n", 0, "pieces 1", "1\n..A\nAAA\n..A\n");
}

TEST_F(Check, FailsAWrongAnswerFileAsTestDoesWhateverTheOutput) {
  const std::vector<std::array<std::string, 3>> table{
      {"silver/statement", "3\n6\n2\n", "lilypads: lilypad gets 2, the file has 3"},
      {"silver/statement", "2\n6\n", "line 3"},
      {"silver/statement", "-1\n", "lilypad gets lilypads 2"},
      {"silver/count-past-64-bits", "0\n59\n2776116951337788537\n",
       "count: lilypad gets 602694798493189808186489"},
      {"143d/statement-1", "-1\n", "lilypad gets knights 4; the file has -1"},
      {"143e/statement-1", "0\n...\n...\n...\n", "pieces: lilypad gets 1, the file has 0"}};
  for (const auto& [input, answer, reason] : table) {
    const std::string message = "the answer file is wrong: " + reason;
    const std::string sample = LILYPAD_SOURCE_DIR "/samples/" + input;
    for (const std::string& output : {answer, contents(sample + ".out"), std::string()})
      expect(input, output, 3, "answer: " + message, answer);
    write("1.in", contents(sample + ".in"));
    write("1.out", answer);
    EXPECT_TRUE(has(run("lilypad test 1.in -p " + input.substr(0, input.find('/')) + " -- cat 1.out").output,
                    "1.out: " + message));
  }
}

TEST_F(Check, ChecksTheFormAndTheLengthOfAnAnswerPastTheDigitLimit) {
  const std::string longest_count(10000, '9');
  for (const auto& [problem, floor, start] :
       {std::tuple{"silver", Cell::lilypad, "0\n1\n"}, {"gold", Cell::water, "1\n"}}) {
    write("1.in", text_of(corridor(1000, floor)));
    const std::string check = std::string("lilypad check -p ") + problem + " 1.in 1.out";
    const std::string test = std::string("lilypad test --time-limit 60 -p ") + problem + " 1.in -- cat 1.out";
    write("1.out", start + ('1' + longest_count));
    expect_refusal(check + " 1.out", 0, "ok lilypads ");
    EXPECT_EQ(last_line(run(test).output), "1 passed, 0 failed\n");
    expect_refusal(check, 3, "FAIL the count is past the limit");
    for (const std::string& answer : {std::string("-1"), start + std::string("1"), start + longest_count,
                                      start + ("-1" + longest_count)}) {
      write("1.out", answer);
      const std::string message =
          "1.out: the answer file is wrong: expected a count of more than 10000 digits";
      expect_refusal(check + " 1.out", 3, "FAIL " + message);
      EXPECT_TRUE(has(run(test).output, message));
    }
    write("1.out", "0\n");
    expect_refusal(check + " 1.out", 3, "FAIL 1.out: the answer file is wrong: line 2");
  }
}

TEST_F(Check, FailsOnAFaultyInputOrCall) {
  write("bad", "1 2\n3 3\n");
  expect_refusal("lilypad check bad bad", 3, "FAIL bad:2:3: expected one start");
  expect_refusal("lilypad check gone bad", 3, "FAIL gone: cannot open");
  expect_refusal("lilypad check bad", 3, "FAIL missing OUTPUT");
  expect_refusal("lilypad check - -", 3, "FAIL only one file");
  expect_refusal("lilypad check -p tin a b", 3, "FAIL -p: expected one of");
  expect_refusal("lilypad check \"$SAMPLES/silver/statement.in\" /dev/zero", 2, "more than 16 MiB");
}

TEST_F(Check, BlamesTheContestantForAMissingOutput) {
  const std::string call = R"(s="$SAMPLES/silver/statement"; lilypad check "$s.in" gone )";
  for (const char* answer : {"", "\"$s.out\""})
    expect_refusal(call + answer, 2, "wrong output format gone: cannot open");
  expect_refusal(call + "lost", 3, "FAIL lost: cannot open");
  expect_refusal(call + "\"$s.in\"", 3, "statement.in: the answer file is wrong");
}

TEST_F(Check, TakesTestlibsLongerForms) {
  write("output", "2\n6\n<&>\n");
  const std::string call =
      R"(s="$SAMPLES/silver/statement"; lilypad check --testset tests --group 1 "$s.in" )";
  const std::string xml = R"(<?xml version="1.0" encoding="UTF-8"?><result outcome = )";
  expect_refusal(call + R"("$s.out" "$s.out" report)", 0, "ok lilypads 2");
  EXPECT_EQ(read("report").rfind("ok lilypads 2, jumps 6, count 2 (checksum ", 0), 0U);
  expect_refusal(call + R"(output "$s.out" report -appes)", 2, "wrong output format line 3");
  EXPECT_EQ(read("report"), xml +
                                "\"presentation-error\">line 3: expected count as a plain integer, found "
                                "'&lt;&amp;&gt;'</result>\n");
  expect_refusal(call + "output gone report -appes", 3, "FAIL gone: cannot open");
  EXPECT_TRUE(has(read("report"), xml + "\"fail\">gone: cannot open"));
  expect_refusal(call + R"(output "$s.out" ./output)", 3, "REPORT would overwrite ./output");
  expect_refusal(call + R"(output "$s.out" gone/report)", 3, "FAIL gone/report: cannot open");
  EXPECT_EQ(run("lilypad validate --testset t --group '' --testOverviewLogFileName log", "1 2\n3 4\n").status,
            0);
}

TEST_F(Check, NeedsLittleMemoryForAFloodOfWhiteSpace) {
  if (!can_limit_memory()) GTEST_SKIP() << "the address space cannot be limited";
  const std::string call = R"(ulimit -v 100000; lilypad check "$SAMPLES/silver/statement.in" -)";
  const std::size_t flood = 16000000;
  expect_refusal(call, 0, "ok", "2\n6\n2" + std::string(flood, '\n'));
  expect_refusal(call, 2, "more than 1000 lines", "2\n6" + std::string(flood, '\n') + '2');
  expect_refusal(call, 2, "line 1: expected lilypads alone", '2' + std::string(flood, ' ') + '6');
}

using Validate = Shell;

TEST_F(Validate, AcceptsLegalInput) {
  for (const std::string& problem : problem_names()) {
    const Outcome outcome = run(
        "p=" + problem + R"(; for f in "$SAMPLES/$p"/*.in; do lilypad validate -p $p "$f" || exit; done)");
    EXPECT_EQ(outcome.status, 0) << problem;
    EXPECT_EQ(outcome.errors, "");
  }
  EXPECT_EQ(run("lilypad validate -p steps", "-5 0 1000000000 1\n0\n").output, "ok: a legal steps input\n");
}

TEST_F(Validate, HoldsGoldAloneToACountOf63Bits) {
  const std::string water_floor = "| sed '1!y/01/20/' | lilypad validate";
  EXPECT_EQ(run("lilypad gen -p gold --shape top-count --seed 1 | lilypad validate -p gold").status, 0);
  EXPECT_EQ(run("lilypad gen --shape overflow --seed 1 " + water_floor).status, 0);
  expect_refusal("lilypad gen --shape overflow --seed 1 " + water_floor + " -p gold", 3,
                 "fits a signed 64-bit integer");
}

TEST_F(Validate, SaysWhereAndWhy) {
  const std::vector<std::array<std::string, 3>> cases{
      {"silver", "1 2\n3 4", ":2:4: expected the end of the line (LF), found the end of the input"},
      {"silver", "1 2\r\n3 4\r\n", ":1:4: expected the end of the line (LF), found a carriage return"},
      {"silver", "1 2\n3 4 \n", ":2:4: expected the end of the line (LF), found a space"},
      {"silver", "1  2\n3 4\n", ":1:3: expected the number of columns (1 to 30), found a space"},
      {"silver", "1\t2\n3 4\n", ":1:2: expected a space and the number of columns (1 to 30), found a tab"},
      {"silver", "1 2\n3 4\n\n", ":3:1: expected the end of the input, found an empty line"},
      {"silver", "1 2\n34\n", ":2:1: expected a cell (0 to 4), found '34'"},
      {"silver", "1 02\n3 4\n", ":1:3: expected the number of columns (1 to 30) as a plain number"},
      {"silver", "\uFEFF1 2\n3 4\n", "byte-order mark"},
      {"gold", "31 1\n", "(1 to 30), found '31'"},
      {"bronze", "2 2 1 1\n3 0\n0 4\n", ":1:7: expected a jump length M2 other than M1"},
      {"bronze", "1 2 1 2\n3 4\n", "expected a route"},
      {"steps", "-0 0 1 1\n0\n", "as a plain number"},
      {"metro", "1000 1000\n101\n", "(0 to 100)"},
      {"143a", "1 1\n1 1\n1 21\n", "(1 to 20)"},
      {"143b", "-0.00\n", "no minus on a zero"},
      {"143b", std::string(101, '1') + '\n', "at most 100 characters"},
      {"143c", "1000000001\n", "(1 to 1000000000)"},
      {"143d", "1 1001\n", "(1 to 1000)"},
      {"143e", "10 1\n", "(1 to 9)"}};
  for (const auto& [problem, input, message] : cases)
    expect_refusal("lilypad validate -p " + problem, 3, message, input);
  expect_refusal("lilypad check a b c d e", 3, "FAIL unexpected argument");
}

}  // namespace
}  // namespace lilypad::test
