#include "text/screen.hpp"

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

namespace lilypad::test {
namespace {

TEST(Screen, CutsNoCharacterInTwo) {
  const std::string pond = "\xE6\xB1\xA0";
  const std::vector<std::pair<std::string, std::string>> table{
      {"123456789ab", "123456789ab"},
      {"123456789abc", "1234...9abc"},
      {"a" + pond + "123456" + pond + "b", "a" + pond + "..." + pond + "b"},
      {"ab" + pond + "123456" + pond + "cd", "ab...cd"},
      {"abc" + pond + "123456" + pond + "def", "abc...def"},
      {"a\tb\r\r", "a    b"}};
  for (const auto& [text, shown] : table) EXPECT_EQ(app::abridged(text, 11), shown);
}

TEST(Screen, FillsALineToItsLastColumn) {
  const std::string words(76, 'a');
  EXPECT_EQ(app::wrap_sentence(words + " b", 2), "  " + words + " b\n");
  EXPECT_EQ(app::wrap_sentence(words + " bc", 2), "  " + words + "\n    bc\n");
  EXPECT_EQ(app::wrap_sentence("a; b " + words, 0), "a;\n  b " + words + '\n');
  EXPECT_EQ(app::wrap_words({"a", words.substr(2)}), "  a " + words.substr(2) + '\n');
  EXPECT_EQ(app::wrap_words({"a", words.substr(1)}), "  a\n    " + words.substr(1) + '\n');
}

}  // namespace
}  // namespace lilypad::test
