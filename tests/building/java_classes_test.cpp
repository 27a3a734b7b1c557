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

/// Each source is for a file that the user calls Own.java and a judge P.java, and comes with its class to
/// start.
std::vector<std::pair<std::string, std::string>> sources_and_classes() {
  const std::string usual = " public static void main(String[] words) {} ";
  std::vector<std::pair<std::string, std::string>> table{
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
      {"enum Z { ONE;" + usual + "} class A {" + usual + "}", "Z"}};
  for (const std::string overload :
       {"static void main(int a)", "public static void main(String a)",
        "public static void main(String[] a, int b)", "public static void main(String[][] a)",
        "public static void main()", "public void main(String[] a)",
        "private static void main(String[] a)"}) {
    const std::string start = "public class P { " + overload + " {} } class Q { static public void main(";
    for (const char* parameter : {"String[] a", "String a[]", "final String... a", "java.lang.String [] a"})
      table.emplace_back(start + parameter + ") {} }", "Q");
  }
  return table;
}

TEST_F(JavaClasses, AreChosenByNameAndThenInOrder) {
  if (!is_installed("javac")) GTEST_SKIP() << "no JDK";
  // Each source gets a package of its own, so that one run of javac outlines them all.
  const auto table = sources_and_classes();
  const auto package = [](std::size_t index) { return "pond.row" + std::to_string(index); };
  for (std::size_t index = 0; index < table.size(); ++index)
    write(package(index) + "/P.java", "package " + package(index) + ";\n" + table[index].first);
  const Outcome outlines = run("javac -Xprint */P.java");
  ASSERT_EQ(outlines.status, 0) << outlines.errors;
  for (std::size_t index = 0; index < table.size(); ++index) {
    const std::string heading = "package " + package(index) + ';';
    const std::size_t first = outlines.output.find(heading);
    const std::size_t end = outlines.output.find("package ", outlines.output.rfind(heading) + 1);
    const std::string outline = outlines.output.substr(first, end - first);
    for (const char* line_end : {"\n", "\r\n"}) {
      EXPECT_EQ(app::class_to_start(app::replaced(outline, "\n", line_end), "Own", "P"),
                package(index) + '.' + table[index].second)
          << table[index].first;
    }
  }
}

TEST(JavaOutline, WithoutAClassGivesTheJudgesName) {
  EXPECT_EQ(app::class_to_start("void main();\n", "Own", "Main"), "Main");
}

}  // namespace
}  // namespace lilypad::test
