/// What a file's text says about its part in a case. Nothing here keeps a whole file in memory, or throws for
/// one that cannot be read.
#pragma once

#include <filesystem>

#include "model/problem.hpp"

namespace lilypad::app {

/// Every clean input and every answer starts with a number, and no source file does. White space counts for
/// nothing. A number may have a sign, or start as the amount ($1.00) does.
bool starts_with_number(const std::filesystem::path& file);

/// A file holds data, as a case's file may, if it is any of these but `other_text`.
enum class FileContent { line_of_numbers, empty, unreadable, other_text };

/// Looks for a line of only numbers in the first 4,096 characters after any leading white space.
FileContent content_of(const std::filesystem::path& file);

/// Says whether the problem's forgiving reader takes the file.
bool is_input_of(const Problem& problem, const std::filesystem::path& file);

/// Says whether a file starts as a compiled program, a library or a script does.
bool is_program_file(const std::filesystem::path& file);

}  // namespace lilypad::app
