/// Any bytes, as any problem's input, give a value or a one-line error, wherever buffers end.
/// An input that is strictly legal must also be accepted by the forgiving reader.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "files/files.hpp"
#include "helpers/reading.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"

namespace {

bool is_legal(const lilypad::app::Problem& problem, const std::string& text) try {
  problem.read_strictly(lilypad::app::text_source(text));
  return true;
} catch (const lilypad::app::InputError&) {
  return false;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  for (const lilypad::app::Problem& problem : lilypad::app::all_problems()) {
    const std::string whole = lilypad::test::read_in_pieces(problem, text, size + 1);
    if (whole != lilypad::test::read_in_pieces(problem, text, 1 + size % 5)) std::abort();
    const bool is_error = whole.rfind("in:", 0) == 0;
    if (is_legal(problem, text) && is_error) std::abort();
    const auto is_printable = [](char byte) { return ' ' <= byte && byte <= '~'; };
    if (is_error && !std::all_of(whole.begin(), whole.end(), is_printable)) std::abort();
  }
  return 0;
}
