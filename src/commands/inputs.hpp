/// Reads the inputs that a command is given, and reports on them.
#pragma once

#include <string>

#include "commands/command.hpp"
#include "commands/options.hpp"
#include "files/files.hpp"
#include "model/problem.hpp"

namespace lilypad::app {

/// Reads an input forgivingly, and reports any note on it.
Input read_input_with_note(const Problem& problem, Source source);

/// Opens the file, and gives it to a reader. Without -p, an error in it advises any problem that it fits.
Input read_with_advice(const Options& options, const std::string& file,
                       Input (*read)(const Problem&, Source));

/// Prints the result for each FILE, under a heading if there are several. It reports a file that fails, and
/// goes on. Returns the exit status.
int print_for_each_file(const Options& options, ErrorStyle style,
                        std::string (*result)(const Options&, const std::string& file));

}  // namespace lilypad::app
