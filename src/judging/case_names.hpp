/// How contest archives name their cases: an answer's path is its input's, with a word swapped.
///
/// Paths here are relative to the folder that is searched, with '/' between their parts.
#pragma once

#include <string>
#include <vector>

namespace lilypad::app {

/// Returns the paths that this file's answer could have, in lower case, with the likeliest first.
std::vector<std::string> possible_answers(const std::string& path);

/// Says whether the name is NAME.in, I.N or inputN.txt. Such a file is a case even if it has no answer.
bool has_standard_input_name(const std::string& path);

/// Says whether the path has a whole word such as "in", unlike main1.cpp, or the name is Polygon's, like 01.
bool looks_like_input(const std::string& path);

}  // namespace lilypad::app
