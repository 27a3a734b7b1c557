/// Reads a text in pieces of a chosen size, to put buffer boundaries everywhere.
#pragma once

#include <any>
#include <cstddef>
#include <string>
#include <string_view>

#include "files/files.hpp"
#include "helpers/ponds.hpp"
#include "lilypad/pond/pond.hpp"
#include "model/problem.hpp"

namespace lilypad::test {

/// Returns what was read, as a pond's clean text or else the answer, with any note. If reading fails, it
/// returns the error.
inline std::string read_in_pieces(const app::Problem& problem, std::string_view text, std::size_t size) {
  std::string piece;  // This is a copy, so that sanitizers see any read past its end.
  app::Source source{"in", [&]() -> std::string_view {
                       piece = std::string(text.substr(0, size));
                       text.remove_prefix(piece.size());
                       return piece;
                     }};
  try {
    const app::ParsedInput reading = problem.read(source);
    const auto* const pond = std::any_cast<Pond>(&reading.input);
    return (pond != nullptr ? text_of(*pond) : problem.answer(reading.input)) + reading.note.value_or("");
  } catch (const app::InputError& error) {
    return error.what();
  }
}

}  // namespace lilypad::test
