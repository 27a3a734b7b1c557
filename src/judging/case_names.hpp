/// How contest archives name their cases: an answer's path is its input's, with a word swapped.
///
/// Paths here are relative to the folder that is searched, with '/' between their parts.
#pragma once

#include <string>
#include <vector>

namespace lilypad::app {

enum class Standing {
  none,      // It is no input.
  possible,  // It is an input if it has an answer.
  likely,    // The same, but a missing answer is worth a note.
  certain,   // A missing answer is a failure.
};

struct InputName {
  Standing standing = Standing::none;
  std::vector<std::string> answers;  // In lower case, the likeliest first.
};

InputName read_as_input(const std::string& path);

}  // namespace lilypad::app
