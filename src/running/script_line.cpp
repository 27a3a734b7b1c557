#include "running/script_line.hpp"

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

#include "building/tools.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "system/commands.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "text/ascii.hpp"
#include "text/screen.hpp"

namespace lilypad::app {
namespace {

/// env and the shells exit with this status if they cannot find a program.
constexpr int not_found_status = 127;

/// Runs a script that has only this line. Returns nothing if the system refuses to start it.
std::optional<Run> run_empty_script(const std::string& line, const ScratchFolder& scratch) try {
  const std::string script = scratch.file("empty-script");
  write_file(script, line + '\n');
  std::filesystem::permissions(path_of(script), std::filesystem::perms::owner_all);
  return start_tool({{script}}, scratch).wait();
} catch (const std::runtime_error&) {
  return std::nullopt;
}

}  // namespace

void refuse_broken_script_line(const std::string& word, const ScratchFolder& scratch) {
  const std::string line = script_line_of(find_program(word).value_or(""));
  const std::optional<Run> run = line.empty() ? std::nullopt : run_empty_script(line, scratch);
  if (!run || run->succeeded()) return;
  // Some interpreters fail any empty script, so the CR is blamed only if it makes a difference.
  const bool has_cr = ends_with(line, "\r");
  const auto without_cr = has_cr ? run_empty_script(line.substr(0, line.size() - 1), scratch) : run;
  if (run->process.status != not_found_status && without_cr && without_cr->ended_like(*run)) return;
  throw std::runtime_error("cannot start '" + word +
                           "': its #! line fails: " + abridged(split(run->errors, '\n')[0], screen_width) +
                           "; " + advice_on_script_line(line));
}

}  // namespace lilypad::app
