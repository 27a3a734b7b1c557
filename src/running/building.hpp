/// From one source file to a command that runs it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/folders.hpp"

namespace lilypad::app {

enum class Language { c, cpp, python };

/// By the file's ending. None if it is no source file, or is a script that can be run as it is.
std::optional<Language> language_of(const std::string& file);

/// Builds it as a judge would, unless it is Python. If that fails, reports the compiler's words and throws.
std::vector<std::string> command_for(const std::string& source, Language language,
                                     const ScratchFolder& scratch);

/// Builds C or C++ with the address and undefined-behaviour sanitizers. Empty if they are not available.
std::vector<std::string> sanitized_command_for(const std::string& source, Language language,
                                               const ScratchFolder& scratch);

}  // namespace lilypad::app
