#pragma once

namespace lilypad::app {

/// Does what the command line says, turns any failure into a message, and returns the exit status.
int run(int count, char** words);

}  // namespace lilypad::app
