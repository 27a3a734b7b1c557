#include "building/java_classes.hpp"

#include <gtest/gtest.h>

#include <string>

#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

TEST(JavaOutline, GivesEachMainMethodInOrderWhateverCommentsAndStringsSay) {
  const std::string outline = R"(package a.b;

/**
 *class Comment {
 *public static void main(java.lang.String[] words);
 */
@java.lang.SuppressWarnings({"class Note {"})
final class Zebra<T> implements java.lang.Runnable {

  static class Inner {
    public static final void main(final java.lang.String... words) throws java.lang.Exception;
  }
  static final java.lang.String text = "public static void main(java.lang.String[] words) {";

  private static void main(java.lang.String[] words);
}
package a.b;

interface Face {\r
  void main(java.lang.String[] words);\r
}\r
record Pair(int first) {
  void main();
}
)";
  std::string found;
  for (const app::MainClass& main : app::main_classes_in(app::replaced(outline, "\\r", "\r")))
    found += main.package_prefix + main.name + (main.has_usual_main ? " usual, " : " other, ");
  EXPECT_EQ(found, "a.b.Zebra$Inner usual, a.b.Zebra other, a.b.Face usual, a.b.Pair other, ");
}

}  // namespace
}  // namespace lilypad::test
