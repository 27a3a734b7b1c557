/// Prints the tables of docs/performance.md. Give it the names of some to print only those.
#include <algorithm>
#include <any>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <exception>
#include <functional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "bench/measure.hpp"
#include "bench/stress_wait.hpp"
#include "bench/submissions.hpp"
#include "bench/textbook.hpp"
#include "bench/worst_ponds.hpp"
#include "files/files.hpp"
#include "files/folders.hpp"
#include "helpers/ponds.hpp"
#include "judging/compare.hpp"
#include "lilypad/lilypad.hpp"
#include "lilypad/pond/tiled/search.hpp"
#include "model/problem.hpp"
#include "problems/table.hpp"
#include "system/commands.hpp"
#include "text/ascii.hpp"

namespace lilypad::test {
namespace {

const std::vector<std::pair<const char*, Mix>> mixes{{"water", {100, 0}},  {"pads", {0, 100}},
                                                     {"sparse", {80, 10}}, {"mixed", {50, 30}},
                                                     {"dense", {20, 60}},  {"rocky", {25, 15}}};

/// The route goes from corner to corner, with no rock near either.
Pond mixed_pond(int side, Mix mix) {
  Engine engine(1);
  return paint(side, side, {0, 0}, {side - 1, side - 1}, [&](Position here) {
    const Cell cell = random_cell(engine, mix);
    const bool near_end = std::max(here.row, here.column) < 6 || std::min(here.row, here.column) >= side - 6;
    return near_end && cell == Cell::rock ? Cell::water : cell;
  });
}

app::Input read(const char* problem, const std::string& text) {
  return app::find_problem(problem)->read(app::text_source(text)).input;
}

struct Phases {
  double read;
  double search;
  double count;
  WrappedAnswer answer;
};

Phases time_phases(const std::string& text) {
  Phases times{};
  times.read = milliseconds([&] { read("silver", text); });
  const auto pond = std::any_cast<Pond>(read("silver", text));
  times.search = milliseconds([&] { const detail::SilverSearch search(pond); });
  const detail::SilverSearch search(pond);
  if (!search.reached()) throw std::runtime_error("a pond has no route");
  Natural routes;
  times.count = milliseconds([&] { routes = detail::count_routes(search, pond.target(), max_count_digits); });
  times.answer = {search.cost().lilypads, search.cost().jumps, app::low_bits(routes.to_string())};
  return times;
}

struct Race {
  double first;
  double second;
  double ratio;  // This is the first program's time over the second's.
};

/// Returns the medians of pairs of runs. Each pair runs back to back, so that both meet the same noise.
Race race(const app::Arguments& first, const app::Arguments& second, const std::string& text, int pairs) {
  const app::ScratchFolder scratch;
  app::write_file(scratch.file("pond"), text);
  std::array<std::vector<double>, 3> times;
  for (int pair = 0; pair < pairs; ++pair) {
    times[0].push_back(process_milliseconds(first, scratch.file("pond")));
    times[1].push_back(process_milliseconds(second, scratch.file("pond")));
    times[2].push_back(times[0].back() / times[1].back());
  }
  return {median(times[0]), median(times[1]), median(times[2])};
}

void processes() {
  std::puts("| 3000x3000 | Textbook ms | lilypad ms | Speed-up |\n|---|--:|--:|--:|");
  double product = 1;
  for (const auto& [name, mix] : mixes) {
    const Race large = race({LILYPAD_TEXTBOOK}, {LILYPAD_EXECUTABLE}, text_of(mixed_pond(3000, mix)), 5);
    product *= large.ratio;
    std::printf("| %s | %.0f | %.0f | %.1f |\n", name, large.first, large.second, large.ratio);
  }
  std::printf("| geometric mean | | | %.1f |\n", std::pow(product, 1.0 / static_cast<double>(mixes.size())));
  std::puts("\n| 30x30, mixed | ms | Times an empty program |\n|---|--:|--:|");
  for (const auto& [name, program] :
       {std::pair{"lilypad", LILYPAD_EXECUTABLE}, {"textbook", LILYPAD_TEXTBOOK}}) {
    const Race small = race({program}, {LILYPAD_EMPTY}, text_of(mixed_pond(30, {50, 30})), 1001);
    std::printf("| %s | %.2f | %.2f |\n", name, small.first, small.ratio);
  }
}

void library() {
  std::puts(
      "| 3000x3000 | lilypad ms | From `std::cin` ms | Times lilypad | From a file stream ms | Times lilypad "
      "|\n"
      "|---|--:|--:|--:|--:|--:|");
  for (const auto& [name, mix] : {std::pair{"water", Mix{100, 0}}, {"mixed", Mix{50, 30}}}) {
    for (const auto& [kind, line_end] : {std::pair{"LF", "\n"}, {"CRLF", "\r\n"}}) {
      const std::string text = app::replaced(text_of(mixed_pond(3000, mix)), "\n", line_end);
      const Race piped = race({LILYPAD_LIBRARY_USER}, {LILYPAD_EXECUTABLE}, text, 11);
      const Race opened = race({LILYPAD_LIBRARY_USER, "/dev/stdin"}, {LILYPAD_EXECUTABLE}, text, 11);
      std::printf("| %s, %s | %.0f | %.0f | %.2f | %.0f | %.2f |\n", name, kind, piped.second, piped.first,
                  piped.ratio, opened.first, opened.ratio);
    }
  }
}

void layouts() {
  std::puts("| 3000x3000, mixed; between cells | ms | Times with a space |\n|---|--:|--:|");
  const std::string clean = text_of(mixed_pond(3000, {50, 30}));
  const std::size_t cells = clean.find('\n');
  const app::ScratchFolder scratch;
  for (const auto& [name, gap] : {std::pair{"a tab", "\t"},
                                  {"a comma", ","},
                                  {"a comma and a space", ", "},
                                  {"two spaces", "  "},
                                  {"nothing", ""},
                                  {"a line end", "\n"}}) {
    app::write_file(scratch.file("pond"),
                    clean.substr(0, cells) + app::replaced(clean.substr(cells), " ", gap));
    const Race times = race({LILYPAD_EXECUTABLE, scratch.file("pond")}, {LILYPAD_EXECUTABLE}, clean, 11);
    std::printf("| %s | %.0f | %.2f |\n", name, times.first, times.ratio);
  }
}

void phases() {
  std::puts("| 3000x3000 | Read ms | Search ms | Count ms |\n|---|--:|--:|--:|");
  for (const auto& [name, mix] : mixes) {
    const std::string text = text_of(mixed_pond(3000, mix));
    const Phases ours = time_phases(text);
    std::istringstream stream(text);
    const WrappedAnswer theirs = solve_textbook(stream);
    if (theirs.added_lilypads != ours.answer.added_lilypads || theirs.jumps != ours.answer.jumps ||
        theirs.routes != ours.answer.routes) {
      throw std::runtime_error("the two solvers disagree");
    }
    std::printf("| %s | %.0f | %.0f | %.0f |\n", name, ours.read, ours.search, ours.count);
  }
}

void growth() {
  std::puts("| Ten times the cells | Read | Search | Count |\n|---|--:|--:|--:|");
  for (const auto& [name, mix] : mixes) {
    const Phases small = time_phases(text_of(mixed_pond(1000, mix)));
    const Phases large = time_phases(text_of(mixed_pond(3162, mix)));
    std::printf("| %s | %.1f | %.1f | %.1f |\n", name, large.read / small.read, large.search / small.search,
                large.count / small.count);
  }
  std::puts("\n| Ten times the cells | Gold |\n|---|--:|");
  for (const auto& [name, make] : {std::pair{"stripes", &stripes}, {"crossings", &crossings}}) {
    const auto time = [](const Pond& pond) { return milliseconds([&] { solve_gold(pond); }); };
    std::printf("| %s | %.1f |\n", name, time(make(1000)) / time(make(316)));
  }
}

/// Times reading, solving and formatting together, and prints a row of the table.
void whole_run(const char* problem, const char* description, const std::string& text) {
  const char* remark = "";
  peak_bytes();
  const double time = milliseconds([&] {
    try {
      app::find_problem(problem)->answer(read(problem, text));
    } catch (const CountTooLarge&) {
      remark = ", refused";
    }
  });
  std::printf("| `%s` | %s%s | %.1f | %.0f |\n", problem, description, remark, time,
              std::ceil(static_cast<double>(peak_bytes()) / (1 << 20)));
}

void limits() {
  std::puts("| Problem | Input | ms | Peak heap MiB |\n|---|---|--:|--:|");
  whole_run("silver", "5000x5000 water", text_of(mixed_pond(5000, {100, 0})));
  whole_run("silver", "5000x5000 mixed", text_of(mixed_pond(5000, {50, 30})));
  whole_run("silver", "5000x5000 lattice", text_of(paint(5000, 5000, {0, 0}, {4999, 4998}, lattice)));
  whole_run("silver", "3000x3000 corridor", text_of(corridor(3000, Cell::lilypad)));
  whole_run("silver", "5000x5000 field, then corridor", text_of(field_then_corridor(5000)));
  whole_run("silver", "5000x5000 fan, then corridor", text_of(fan_then_corridor(5000)));
  whole_run("silver", "5000x5000 field between corridors", text_of(field_between_corridors(5000)));
  whole_run("silver", "5000x5000 fan between corridors", text_of(fan_between_corridors(5000)));
  whole_run("silver", "5000x5000 narrow corridor", text_of(narrow_corridor(5000)));
  const auto gold = [](const char* description, const std::function<Cell(Position)>& cell_at) {
    whole_run("gold", description, text_of(paint(1000, 1000, {0, 1}, {999, 998}, cell_at)));
  };
  const auto lilypad_if = [](bool condition) { return condition ? Cell::lilypad : Cell::water; };
  Engine engine(1);
  gold("1000x1000 water", [](Position) { return Cell::water; });
  gold("1000x1000, 30% lilypads", [&](Position) { return random_cell(engine, {70, 30}); });
  gold("1000x1000 lattice", lattice);
  gold("1000x1000 checkerboard",
       [&](Position here) { return lilypad_if((here.row + here.column) % 2 == 0); });
  gold("1000x1000 comb",
       [&](Position here) { return lilypad_if(here.column % 8 < 2 || here.row / 2 == 250); });
  whole_run("gold", "1000x1000 stripes", text_of(stripes(1000)));
  whole_run("gold", "1000x1000 crossings", text_of(crossings(1000)));
  whole_run("gold", "500x500 corridor", text_of(corridor(500, Cell::water)));
  const auto bronze = [](const char* description, const char* jump, const Pond& pond) {
    std::string text = text_of(pond);
    whole_run("bronze", description, text.insert(text.find('\n'), jump));
  };
  bronze("5000x5000 lilypads, jumps of 1 by 2", " 1 2", mixed_pond(5000, {0, 100}));
  bronze("5000x5000, 60% lilypads, jumps of 1 by 2", " 1 2", mixed_pond(5000, {20, 60}));
  bronze("5000x5000 lilypads, jumps of 99 by 100", " 99 100", mixed_pond(5000, {0, 100}));
  std::string points = "1000000\n";
  for (int value = 0; value < 2000000; ++value) {
    points += std::to_string(pick(engine, 1, max_coordinate)) + (value % 2 == 0 ? ' ' : '\n');
  }
  whole_run("steps", "a million points", "0 0 1000000000 1000000000\n" + points);
  whole_run("metro", "a million blocks", "1000000000 1000000000\n" + points);
  whole_run("143b", "a million digits", std::string(1000000, '9'));
  whole_run("143c", "963761198400, the most divisors", "963761198400");
  whole_run("143e", "9x9", "9 9");
  whole_run("143e", "12x12", "12 12");
}

}  // namespace
}  // namespace lilypad::test

int main(int count, char** words) try {
  using namespace lilypad::test;
  const std::vector<std::string> chosen(words + 1, words + count);
  bool printed = false;
  for (const auto& [name, table] : {std::pair{"submissions", &print_submission_costs},
                                    {"processes", &processes},
                                    {"library", &library},
                                    {"layouts", &layouts},
                                    {"phases", &phases},
                                    {"growth", &growth},
                                    {"limits", &limits},
                                    {"stress", &print_stress_waits}}) {
    if (!chosen.empty() && std::find(chosen.begin(), chosen.end(), name) == chosen.end()) continue;
    if (std::exchange(printed, true)) std::puts("");
    table();
  }
  if (!printed)
    throw std::runtime_error(
        "the tables are submissions, processes, library, layouts, phases, growth, limits and stress");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
