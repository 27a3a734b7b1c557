/// A problem, as the commands see it: one row of the table.
#pragma once

#include <any>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "files/files.hpp"
#include "model/answer.hpp"
#include "model/shape.hpp"
#include "reading/forgiving_reader.hpp"
#include "reading/strict_reader.hpp"
#include "system/units.hpp"

namespace lilypad::app {

/// This holds a valid input of some problem, with the type that its format's `read` returns.
using Input = std::any;

struct ParsedInput {
  Input input;
  std::optional<std::string> note;  // This tells of any text that was skipped.
};

struct Case {
  std::string text;
  Input input;
  std::string answer = {};

  bool has_no_solution() const { return answer == "-1\n"; }

  template <class Value>
  const Value& as() const {
    return std::any_cast<const Value&>(input);
  }
};

/// This says what the two numbers of `gen --size` mean, and how large they may be.
struct SizeOption {
  const char* meaning;
  int most;
};

/// A public judge allows a solution this time and memory. Judges say MB and mean MiB.
struct JudgeLimits {
  const char* judge;
  Seconds time;
  std::size_t mebibytes;
};

struct Problem {
  using ShapeList = std::vector<Shape>();
  using Simplifier = std::vector<Simplification>(const Case&);
  using AnswerParser = std::function<std::vector<Value>(const Input&, const Lines&)>;

  // Every problem has these, and `problem_of` fills them in.
  std::string name;  // Its file in submissions/ and its folder in samples/ have this name too.
  std::string title;
  /// Reads a whole input as people save and paste it. Throws InputError.
  ParsedInput (*read)(Source) = nullptr;
  /// Reads a whole input, which must be exactly as the judge could give it. Throws InputError.
  Input (*read_strictly)(Source) = nullptr;
  std::function<std::string(const Input&)> answer;
  std::function<std::string(const Input&)> explain;  // By default, this is `answer`.
  /// Takes any answer but -1 apart, into the values to compare. Throws AnswerError.
  AnswerParser parse_answer;
  ShapeList* shapes = nullptr;  // The first shape is the default of `gen`.
  /// The simplifications may hold references into the case, so it must outlive them.
  Simplifier* simplify = nullptr;

  // The rest are optional.
  std::vector<std::string> aliases;
  /// The first case of each of these shapes catches the most mistakes that those before it miss. The
  /// benchmark of mutants prints this list. Shapes that it leaves out follow in their own order. A seed's
  /// short suites depend on it, so it does not change after a release.
  std::vector<std::string> shapes_by_strength;
  std::optional<JudgeLimits> limits;
  std::optional<SizeOption> size;
  std::string impossible;  // This says what an answer of -1 means, if the problem has one.
  /// Random inputs often have this answer, which tests as little as -1 does, so the plan avoids it.
  std::string trivial_answer;
  /// This orders cases from small to large, where the length of their text does not.
  std::function<std::int64_t(const Input&)> magnitude;
  /// This returns a sentence if the input is of a kind that a statement may not mean to allow, or else
  /// nothing. A reader would take that for the cause of a failure, so shrinking avoids such inputs.
  std::function<std::string(const Input&)> caveat;
  std::function<std::string(const Input&)> draw;  // This returns SVG.
  /// If `explain` draws a grid, this says whether that would fit the screen in a report.
  std::function<bool(const Input&)> grid_fits_report;
  /// This is like `explain`, but shows every solution, or returns nothing if there are too many.
  std::function<std::string(const Input&)> list_ways;
  std::function<std::string(const Input&)> list_cells;  // This serves `explain --cells`.
};

/// Lets a function of one problem's value take an Input.
template <class Result, class Value, class... Rest>
auto on_input(Result (*function)(const Value&, Rest...)) {
  return [function](const Input& input, Rest... rest) {
    return function(std::any_cast<const Value&>(input), rest...);
  };
}

/// Returns a `parse_answer` for answers that always have the same fields.
inline auto fixed_layout(Layout layout) {
  return
      [layout = std::move(layout)](const Input&, const Lines& lines) { return parse_values(lines, layout); };
}

template <class Format, class Reader>
Input read_to_end(Reader& reader) {
  Input input = Format::read(reader);
  reader.finish();
  return input;
}

/// Returns a problem with all of its required parts. A Format has a `read` that serves either reader, and an
/// `answer` that solves the value and returns the output.
template <class Format>
Problem problem_of(const char* name, const char* title, Problem::ShapeList& shapes,
                   Problem::Simplifier& simplify, Problem::AnswerParser parse_answer) {
  Problem problem;
  problem.name = name;
  problem.title = title;
  problem.shapes = shapes;
  problem.simplify = simplify;
  problem.parse_answer = std::move(parse_answer);
  problem.read = [](Source source) {
    ForgivingReader reader(std::move(source));
    return ParsedInput{read_to_end<Format>(reader), reader.note()};
  };
  problem.read_strictly = [](Source source) {
    StrictReader reader(std::move(source));
    return read_to_end<Format>(reader);
  };
  problem.explain = problem.answer = on_input(Format::answer);
  return problem;
}

}  // namespace lilypad::app
