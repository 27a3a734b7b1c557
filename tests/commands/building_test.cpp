/// How `test` and `stress` turn a source file into a program.
#include <array>
#include <csignal>
#include <string>
#include <utility>
#include <vector>

#include "helpers/shell.hpp"

namespace lilypad::test {
namespace {

class Building : public Shell {
 protected:
  Building() {
    write("d/1.in", "2 3\n3 0 0\n0 0 4\n");
    write("d/1.out", "0\n1\n1\n");
  }

  /// Runs the one case, after any settings for the shell, and returns all that is printed.
  std::string through(const std::string& command, const std::string& settings = "") const {
    return run(settings + " lilypad test d --time-limit 60 -- " + command + " 2>&1").output;
  }

  const std::string right_cpp = R"(#include <cstdio>
int main() { std::printf("0\n1\n%d\n", static_cast<int>(1.5)); })";
};

TEST_F(Building, BuildsASourceFileAsAJudgeDoes) {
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

TEST_F(Building, UsesTheChosenCompilerOnce) {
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

TEST_F(Building, BuildsModernCodeWithACompilerThatDefaultsToCpp98) {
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

TEST_F(Building, TakesEveryEndingOfCpp) {
  for (const std::string name : {"a.C", "b.CC", "c.Cpp", "e.c++"}) {
    write(name, right_cpp);
    EXPECT_TRUE(has(through(name, "CC=gone"), "1 passed")) << name;
  }
}

TEST_F(Building, TakesACompilerWithSpacesAndOptions) {
  write("my tools/c++", "#!/bin/sh\necho \"$1,$2\" >options; shift 2; exec c++ \"$@\"\n");
  write("mine.cpp", right_cpp);
  for (const std::string compiler : {"\"my tools/c++\"", "'my tools/c++'", "my\\ tools/c++"}) {
    EXPECT_TRUE(
        has(through("mine.cpp", "chmod +x my*/c++; CXX=" + shell_word(compiler + R"(  -I"a b" -DNAME="x")")),
            "1 passed"));
    EXPECT_EQ(read("options"), "-Ia b,-DNAME=\"x\"\n");
  }
}

TEST_F(Building, SuppliesTheCatchAllHeaderOnlyWhereItIsMissing) {
  write("own/bits/stdc++.h", "#include <cstdio>\n#define WAYS 1\n");
  write("mine.cpp", "#include <bits/stdc++.h>\nint main() { std::printf(\"0\\n1\\n%d\\n\", WAYS); }");
  EXPECT_TRUE(has(through("mine.cpp", "CXX='c++ -isystem own'"), "1 passed"));

  write("mine.cpp", R"(#include <bits/stdc++.h>
#include <numeric>
using namespace std;
static_assert(__gcd(12, 18) == 6 && std::__gcd<long long>(0, 7) == 7 && __gcd(-4, 2) == 2, "");
static_assert(__lg(1) == 0 && std::__lg(1023U) == 9 && __lg(1LL << 40) == 40, "");
int main() { set<int> ways{1}; cout << "0\n1\n" << ways.size(); })");
  if (run("echo '#include <set>' | clang++ -stdlib=libc++ -x c++ -E -").status != 0)
    GTEST_SKIP() << "no Clang with libc++";
  EXPECT_TRUE(has(through("mine.cpp", "CXX='clang++ -stdlib=libc++'"), "1 passed"));
}

TEST_F(Building, LinksAsUsualIfTheStaticLibraryFails) {
  write("mine.cpp", knights_source(""));
  write("shared-only",
        R"(case "$*" in *-static*) echo 'collect2: error: ld failed' >&2; exit 1;; esac; exec c++ "$@")");
  EXPECT_EQ(
      run("CXX='sh shared-only' lilypad stress -p 143d --cases 2 --time-limit 60 --no-sanitize -- mine.cpp")
          .status,
      0);
}

TEST_F(Building, ExplainsACompilerThatSaysNothingOrTooMuch) {
  write("mine.cpp", right_cpp);
  EXPECT_EQ(
      through("mine.cpp", "CXX=false"),
      "lilypad: mine.cpp: compile error: the compiler printed no message, and ended with exit status 1\n");
  write("wordy", "printf 'mine.cpp:1:1: error: %09000d end\\n' 0 >&2; exit 1");
  const std::string text = through("mine.cpp", "CXX='sh wordy'");
  EXPECT_TRUE(has(text, "000 end\n"));
  EXPECT_LT(text.size(), 500U);
}

TEST_F(Building, LinksStaticallyOnlyWithoutOptionsOfTheUsersOwn) {
  write("mine.cpp", knights_source(""));
  write("logger", R"(echo "$*" >>log; exec c++ "$@")");
  for (const std::string options : {"", " -DMINE"}) {
    run("rm -f log; CXX='sh logger" + options +
        "' lilypad stress -p 143d --cases 2 --time-limit 60 -- mine.cpp");
    EXPECT_EQ(static_cast<bool>(has(read("log"), " -static\n")), options.empty());
  }
  for (const std::string compiler : {"g++ -fsanitize=leak", "clang++ -fsanitize=undefined"}) {
    if (run(compiler + " mine.cpp && ./a.out", "1 1").status != 0) continue;
    const Outcome outcome =
        run("CXX='" + compiler + "' lilypad stress -p 143d --cases 2 --time-limit 60 -- mine.cpp");
    EXPECT_TRUE(has(outcome.output, "none failed. A checked build passed 2 of them."));
  }
}

TEST_F(Building, NamesAStandardOnlyIfTheFileBuildsUnderIt) {
  const std::string main = "\nint main() { printf(\"0\\n1\\n1\\n\"); return 0; }\n";
  const std::string modern = "#include <cstdio>\n#include <iterator>\nusing namespace std;\n";
  const std::vector<std::array<std::string, 4>> table{
      // The columns are the file, its first lines, the setting, and the advice.
      {"a.cpp", modern + "int next[1], first = next[0];", "CXX=c++", "CXX='c++ -std=gnu++98'"},
      {"a.cpp", modern + "int size = 1; auto copy = size;", "CXX='c++ -std=c++17'", "CXX='c++ -std=gnu++11'"},
      {"a.cpp", modern + "consteval int one() { return 1; }", "CXX=\"c++ -std=c++14 -I'a b'\"",
       R"(CXX='c++ '\''-Ia b'\'' -std=gnu++20')"},
      {"a.c", "#include <stdio.h>\nint restrict = 1;", "CC=cc", "CC='cc -std=gnu89'"},
      {"a.cpp", modern + "int typo = pritnf(\"\");", "CXX=c++", ""},
      {"a.cpp", modern + "extern int lost; int copy = lost;", "CXX=c++", ""},
      {"a.c", "#include <stdio.h>\nint call(void) { return pritnf(); }", "CC=cc", ""}};
  for (const auto& [file, start, setting, advice] : table) {
    write(file, start + main);
    const std::string line = last_line(through(file, setting));
    if (advice.empty()) {
      EXPECT_EQ(line, "lilypad: " + file + ": compile error\n");
    } else {
      EXPECT_TRUE(has(line, "with " + advice + '\n'));
      EXPECT_TRUE(has(through(file, advice), "1 passed"));
    }
  }
}

TEST_F(Building, LeavesNoTemporaryFilesWhenInterrupted) {
  std::signal(SIGINT, SIG_DFL);
  write("mine.cpp", right_cpp);
  write("slow", ": >\"$TMPDIR/cc.s\"; kill -INT $PPID; sleep 1000");
  EXPECT_EQ(run("mkdir t; TMPDIR=t CXX='sh slow' lilypad test d -- mine.cpp; echo $?; ls -A t").output,
            "130\n");
}

TEST_F(Building, AdvisesOnWhatItCannotBuild) {
  write("mine.rs", "fn main() {}\n");
  write("mine.py", "print()\n");
  write("mine.cpp", right_cpp);
  expect_refusal("lilypad test d -- mine.rs", 1, "must be an executable or an interpreter");
  expect_refusal("chmod +x mine.rs; lilypad test d -- ./mine.rs", 1,
                 "must be an executable or an interpreter");
  expect_refusal("lilypad stress -- mine.py -p gold", 2, "options go before --");
  expect_refusal("lilypad stress -- mine.cpp --seed=1", 2, "options go before --");
  expect_refusal("lilypad stress -- mine.cpp -std=c++11", 2, "options go into CXX");
  expect_refusal("lilypad stress -- mine.py fast", 2, "name its interpreter");
}

TEST_F(Building, GivesPythonOnlyWhatCannotRunByItself) {
  if (!is_installed("python3")) GTEST_SKIP() << "no Python";
  write("plain.py", "print('0\\n1\\n1')");
  write("windows.py", "#!/usr/bin/env python3\r\nprint('0\\n1\\n1')\r\n");
  write("direct.py", "#!/bin/sh\nexit 9\n");
  EXPECT_TRUE(has(through("plain.py"), "1 passed"));
  for (const std::string folder : {"", "./"}) {
    EXPECT_TRUE(has(through(folder + "windows.py", "chmod +x windows.py;"), "1 passed"));
    for (const char* words : {"direct.py", "direct.py fast"})
      EXPECT_TRUE(has(through(folder + words, "chmod +x direct.py;"), "exit status 9")) << folder << words;
  }
}

TEST_F(Building, PassesOverAPythonThatDoesNotWork) {
  if (!is_installed("python3")) GTEST_SKIP() << "no Python";
  write("mine.py", "print('0\\n1\\n1')");
  write("bin/python3", "#!/bin/sh\necho 'Python was not found' >&2; exit 49\n");
  const std::string link =
      R"sh(chmod +x bin/python3; ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python;)sh";
  EXPECT_TRUE(has(through("mine.py", link + " PATH=bin:$PATH"), "1 passed"));
  EXPECT_TRUE(has(through("mine.py", "rm bin/python; cp bin/python3 bin/python; PATH=bin:$PATH"),
                  "found no working Python"));
}

TEST_F(Building, ChecksPythonOnceBeforeAnyCase) {
  if (!is_installed("python3")) GTEST_SKIP() << "no Python";
  write("old.py", "print 1\n");
  const Outcome old = run("lilypad stress -- old.py");
  EXPECT_EQ(old.status, 1);
  EXPECT_EQ(old.output, "");
  EXPECT_TRUE(has(old.errors, "old.py: compile error\nlilypad: it looks like Python 2"));
  write("typo.py", "print(1  # This once had xrange(1).\n");
  EXPECT_EQ(last_line(through("typo.py")), "lilypad: typo.py: compile error\n");
  EXPECT_EQ(run("ls").output, "d\nold.py\ntypo.py\n");
}

TEST_F(Building, StartsTheJavaClassThatHasTheMainMethod) {
  if (!is_installed("javac")) GTEST_SKIP() << "no JDK";
  const std::string body = R"( { System.out.println("0\n1\n1"); })";
  const std::string right = "public static void main(String[] words)" + body;
  const std::string idle = "public static void main(String[] words) {}";
  const std::vector<std::string> sources{
      "class A { void main(int a) {} } class B { " + right + " }",
      "class A { " + idle + " } /* public class No { */ public final class P { " + right + " } class Z { " +
          idle + " }",
      "// class A\n/** class A {\n" + idle + " */ class Z { " + right + " } class A { " + idle + " }",
      "class Main { " + idle + " } class mine { " + right + " }",
      "package a.b; public class P { public static class Q { " + right + " } }",
      "public class P { static void main(String[][] a) {} void main(String[] a) {} } "
      "class Q { static public synchronized void main(final String... a)" +
          body + " }"};
  // As on Windows, nothing else of the JDK is at hand.
  const std::string only_java =
      R"sh(mkdir -p bin; for tool in java javac lilypad; do ln -sf "$(command -v $tool)" bin; done; PATH=$PWD/bin)sh";
  for (const std::string& source : sources) {
    write("mine.java", source);
    EXPECT_TRUE(has(through("mine.java", only_java), "1 passed")) << source;
  }
}

TEST_F(Building, RunsJavaWhateverItIsCalled) {
  if (!is_installed("javac")) GTEST_SKIP() << "no JDK";
  // It has a byte-order mark and a comment in Latin-1, and needs a deep stack.
  write("my solution.java",
        "\xEF\xBB\xBF// caf\xE9\n"
        R"(package pond;
public class Solver {
  static int depth(int left) { return left == 0 ? 0 : 1 + depth(left - 1); }
  public static void main(String[] words) throws Exception {
    try (java.io.PrintWriter out = new java.io.PrintWriter("pond.out")) { out.print("0\n1\n" + depth(1000000) / 1000000); }
  }
})");
  EXPECT_TRUE(has(run("lilypad test d --time-limit 60 --files pond -- my*.java").output, "1 passed"));
  EXPECT_EQ(run("ls").output, "d\nmy solution.java\n");
  write("broken.java", "public class Solver { nonsense }");
  const std::string text = through("broken.java");
  EXPECT_TRUE(has(text, "broken.java:1: error"));
  EXPECT_EQ(last_line(text), "lilypad: broken.java: compile error\n");
}

TEST_F(Building, RunsJavaInEnglishFromAnyTemporaryFolder) {
  if (!is_installed("javac")) GTEST_SKIP() << "no JDK";
  write("Main.java", R"(class Main { public static void main(String[] words) {
  System.out.println("0\n1\n" + (String.format("%,.1f", 1234.5).equals("1,234.5") ? 1 : 2)); } })");
  EXPECT_TRUE(has(
      through("Main.java", "mkdir a:b; TMPDIR=a:b JAVA_TOOL_OPTIONS='-Duser.language=de -Duser.country=DE'"),
      "1 passed"));
}

TEST_F(Building, TakesJavaClassesFromBesideTheFileOnlyIfItNeedsThem) {
  if (!is_installed("javac")) GTEST_SKIP() << "no JDK";
  const auto solution = [](const std::string& count) {
    return "import java.util.*; class Main { public static void main(String[] words) { "
           "System.out.print(\"0\\n1\\n\" + " +
           count + "); } }";
  };
  write("a:b/Stack.java", "nonsense");
  write("a:b/alone.java", solution("new Stack<Integer>().push(1)"));
  EXPECT_TRUE(has(through("a:b/alone.java"), "1 passed"));
  for (const std::string package : {"", "\n  package pond ;"}) {
    write("a:b/Count.java", "\xEF\xBB\xBF" + package + "class Count { static int ways = 1; }");
    write("a:b/needy.java", package + solution("Count.ways"));
    EXPECT_TRUE(has(through("a:b/needy.java"), "1 passed"));
  }
  EXPECT_EQ(run("ls a:b").output, "Count.java\nStack.java\nalone.java\nneedy.java\n");
}

TEST_F(Building, CountsWhatJavaKeepsAndNotItsGarbage) {
  if (!is_installed("javac")) GTEST_SKIP() << "no JDK";
  for (const auto& [kept, verdict] : {std::pair{"2", "1 passed"}, {"200", "memory limit exceeded"}}) {
    write("Main.java", std::string("class Main { static byte[][] kept = new byte[") + kept + R"(][];
  public static void main(String[] words) {
    for (int round = 0; round < 500; ++round) kept[round % kept.length] = new byte[1 << 20];
    System.out.println("0\n1\n1");
  } })");
    EXPECT_TRUE(has(run("lilypad test d --time-limit 60 --memory-limit 64 -- Main.java").output, verdict));
  }
}

TEST_F(Building, RunsPascal) {
  if (!is_installed("fpc")) GTEST_SKIP() << "no Free Pascal";
  write("1 mine.PAS", "begin writeln(0); writeln(1); {$ifdef ONLINE_JUDGE} writeln(1) {$endif} end.");
  EXPECT_TRUE(has(through("1*.PAS"), "1 passed"));
  EXPECT_EQ(run("ls").output, "1 mine.PAS\nd\n");
  write("broken.pas", "begin nonsense end.");
  const std::string text = through("broken.pas");
  EXPECT_TRUE(has(text, "broken.pas(1,7) Error"));
  EXPECT_EQ(last_line(text), "lilypad: broken.pas: compile error\n");
  write("delphi.pas",
        "function one: integer; begin result := 1 end; begin writeln(0); writeln(1); writeln(one) end.");
  EXPECT_TRUE(has(last_line(through("delphi.pas")), "add {$mode delphi}"));
  write("delphi.pas", "{$mode delphi}\n" + read("delphi.pas"));
  EXPECT_TRUE(has(through("delphi.pas"), "1 passed"));
}

TEST_F(Building, LeavesJavasCollectorToAUserWhoHasChosenOne) {
  if (!is_installed("javac")) GTEST_SKIP() << "there is no JDK";
  write("Main.java",
        "public class Main { public static void main(String[] words) { System.out.println(1); } }");
  for (const std::string variable : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"}) {
    const Outcome outcome = run(
        variable + R"(=-XX:+UseG1GC lilypad test "$SAMPLES/143d/smallest.in" --time-limit 60 -- Main.java)");
    EXPECT_EQ(outcome.status, 0) << outcome.output;
  }
}

}  // namespace
}  // namespace lilypad::test
