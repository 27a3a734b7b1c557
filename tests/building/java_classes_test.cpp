#include "building/java_classes.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "helpers/shell.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

using JavaClasses = Shell;

/// Each source is for a file that the user calls Own.java and a judge P.java.
struct JavaSource {
  std::string text;
  std::string class_to_start;
  std::string class_from_java_25 = {};  // This is set if it is another one.
};

std::vector<JavaSource> sources_and_classes() {
  const std::string usual = " public static void main(String[] words) {} ";
  std::vector<JavaSource> table{
      {"class A { void f() {} } class B {" + usual + "}", "B"},
      {"/* public class No { */ public final class P { static void main() {} }", "P"},
      {"class T { static void main() {} } public class P { static void main() {} }", "P"},
      {R"(public class P { final char c = '{'; final String s = "\"} void main("; static class Q {)" + usual +
           "} }",
       "P$Q"},
      {"public class P { Object o = P.class; int record = 1; static void main() {} } // class R {", "P"},
      {"// class A\n/** class A {\n" + usual + "*/ class Z {" + usual + "} class A {" + usual + "}", "Z"},
      {"class AB {} class Z {" + usual + "} class A {" + usual + "}", "Z"},
      {"class Z {" + usual + "} class P {" + usual + "} class Own {" + usual + "}", "Own"},
      {"class Own {} class Z {" + usual + "} class P {" + usual + "}", "P"},
      {R"(@SuppressWarnings("class No {") class Z<T extends Comparable<T>> implements Cloneable {)" + usual +
           "}",
       "Z"},
      {"interface Z { static void main(String[] words) {} } class A {" + usual + "}", "Z"},
      {"enum Z { ONE;" + usual + "} class A {" + usual + "}", "Z"},
      {"final class Semifinal {" + usual + "}", "Semifinal"},
      {"class knights_final { static class subclass {" + usual + "} }", "knights_final$subclass"},
      {"class my_interface { static void main(String[] a) {} } class A {" + usual + "}", "A"},
      {"class avoid {} class Z { public static avoid main(String[] a) { return null; } } class A {" + usual +
           "}",
       "A"},
      {"interface Z { default void main(String[] words) {} } class A {" + usual + "}", "A"},
      {R"(class Z { public static synchronized <T> void main(@SuppressWarnings(",") String[] a) {} })", "Z"},
      {"class Z { void main(int a) {} } class A { void main() {} }", "A"},
      {"class Z { void main() {} } class A {" + usual + "}", "A"},
      {"class Z {" + usual + "} class P { P(int a) {} void main() {} }", "Z"},
      {"class Z {" + usual + "} final class P { void main() {} }", "Z"},
      {"class Own { static void main() {} } class Z {" + usual + "}", "Z"},
      {"class P { void main() {} static class Q {" + usual + "} }", "P$Q"},
      {"public class P { public class Q { void main() {} } } class Z {" + usual + "}", "Z"},
      {"class Z { void main() {} } class Own { void main() {} }", "Own"},
      // This has the outline of a compact source file.
      {"final class P { static class Helper {" + usual + "} void main() {} }", "P$Helper", "P"}};
  const auto add_overload = [&](const std::string& overload, const std::string& class_from_java_25) {
    const std::string start = "public class P { " + overload + " {} } class Q { static public void main(";
    for (const char* parameter : {"String[] a", "String a[]", "final String... a", "java.lang.String [] a"})
      table.push_back({start + parameter + ") {} }", "Q", class_from_java_25});
  };
  for (const char* no_main :
       {"static void main(int a)", "public static void main(String a)",
        "public static void main(String[] a, int b)", "public static void main(String[][] a)",
        "private static void main(String[] a)"})
    add_overload(no_main, "");
  for (const char* newer_main : {"public static void main()", "public void main(String[] a)", "void main()"})
    add_overload(newer_main, "P");
  return table;
}

TEST_F(JavaClasses, AreChosenByNameAndThenInOrder) {
  if (!is_installed("javac")) GTEST_SKIP() << "no JDK";
  // Each source gets a package of its own, so that one run of javac outlines them all.
  const auto table = sources_and_classes();
  const auto package = [](std::size_t index) { return "pond.row" + std::to_string(index); };
  for (std::size_t index = 0; index < table.size(); ++index)
    write(package(index) + "/P.java", "package " + package(index) + ";\n" + table[index].text);
  const Outcome outlines = run("javac -Xprint */P.java");
  ASSERT_EQ(outlines.status, 0) << outlines.errors;
  for (std::size_t index = 0; index < table.size(); ++index) {
    const std::string heading = "package " + package(index) + ';';
    const std::size_t first = outlines.output.find(heading);
    const std::size_t end = outlines.output.find("package ", outlines.output.rfind(heading) + 1);
    const std::string outline = outlines.output.substr(first, end - first);
    const auto& [text, usual_class, newer_class] = table[index];
    for (const auto& [version, expected] : {std::pair{"", usual_class},
                                            {"javac 24.0.1", usual_class},
                                            {"javac 25", newer_class.empty() ? usual_class : newer_class}}) {
      for (const char* line_end : {"\n", "\r\n"}) {
        EXPECT_EQ(app::class_to_start(app::replaced(version + ('\n' + outline), "\n", line_end), "Own", "P"),
                  package(index) + '.' + expected)
            << version << ": " << text;
      }
    }
  }
}

TEST(JavaOutline, WithoutAClassGivesTheJudgesName) {
  EXPECT_EQ(app::class_to_start("void main();\n", "Own", "Main"), "Main");
}

}  // namespace
}  // namespace lilypad::test
