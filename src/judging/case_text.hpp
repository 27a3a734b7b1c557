/// What a file's text says about its part in a case. Nothing here throws for a file that cannot be read.
#pragma once

#include <filesystem>

#include "model/problem.hpp"

namespace lilypad::app {

/// Every clean input and every answer starts with a number, and no source file does.
enum class TextStart { unreadable, empty, number, other };

/// White space counts for nothing. A number may have a sign, or start as the amount ($1.00) does.
TextStart start_of_text(const std::filesystem::path& file);

/// Says whether the problem's forgiving reader takes the file.
bool is_input_of(const Problem& problem, const std::filesystem::path& file);

/// Says whether a file starts as a compiled program, a library or a script does.
bool is_program_file(const std::filesystem::path& file);

}  // namespace lilypad::app
