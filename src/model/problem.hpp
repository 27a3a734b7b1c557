/// A problem, as the commands see it: one row of the table.
#pragma once

#include <any>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/forgiving_reader.hpp"
#include "io/strict_reader.hpp"
#include "model/answer.hpp"
#include "model/shape.hpp"
#include "system/system.hpp"

namespace lilypad::app {

/// A valid input of some problem: whatever its judge's `read` returns.
using Input = std::any;

struct Case {
  std::string text;
  Input input;

  template <class Value>
  const Value& as() const {
    return std::any_cast<const Value&>(input);
  }
};

/// Another problem whose files look alike, but for the number of values on their first line.
struct Sibling {
  std::int64_t first_line_values;
  std::string options;
};

/// What the two numbers of `gen --size` mean.
struct SizeOption {
  const char* meaning;
  int most;
};

/// What a public judge allows a solution. Judges say MB and mean MiB.
struct JudgeLimits {
  const char* judge;
  Seconds time;
  std::size_t mebibytes;
};

struct Problem {
  std::string name;  // Also that of its header in judge/, and of its folder in samples/.
  std::vector<std::string> aliases;
  std::string title;
  std::optional<Sibling> sibling;
  std::optional<JudgeLimits> limits;

  std::function<Input(ForgivingReader&)> read;
  std::function<Input(StrictReader&)> read_legal;
  std::function<std::string(const Input&)> answer;

  /// What an answer of -1 means. Empty if there is no such answer.
  std::string impossible;
  /// Takes any other answer apart, into the values to compare. Throws AnswerError.
  std::function<std::vector<Value>(const Input&, const Lines&)> parse_answer;

  std::function<std::string(const Input&)> explain;  // By default, the answer.
  std::function<std::string(const Input&)> draw;     // As SVG; by default, none.
  /// Like `explain`, but with every solution, or empty if there are too many. By default, none.
  std::function<std::string(const Input&)> list_ways;
  std::function<std::string(const Input&)> list_cells;  // For `explain --cells`; by default, none.

  /// If the answer is one rounded number, this gives it before rounding.
  std::function<double(const Input&)> unrounded_answer;

  std::vector<Shape> (*shapes)() = nullptr;  // The first is the default.
  std::string dull_answer;  // One that random inputs often have, and that tests little, as -1 does.
  std::optional<SizeOption> size;
  /// The results may refer to the case.
  std::vector<Simplification> (*simplify)(const Case&) = nullptr;
};

/// Lets a function of one problem's value take an Input.
template <class Result, class Value, class... Rest>
auto on_input(Result (*function)(const Value&, Rest...)) {
  return [function](const Input& input, Rest... rest) {
    return function(std::any_cast<const Value&>(input), rest...);
  };
}

/// A `parse_answer` for answers that always have the same fields.
inline auto laid_out_as(Layout layout) {
  return
      [layout = std::move(layout)](const Input&, const Lines& lines) { return parse_values(lines, layout); };
}

/// A row with all that follows from a judge header filled in.
template <class Judge>
Problem problem_of(std::string name, std::string title) {
  Problem problem;
  problem.name = std::move(name);
  problem.title = std::move(title);
  problem.read = [](ForgivingReader& reader) { return Input(Judge::read(reader, detail::Limits::solver)); };
  problem.read_legal = [](StrictReader& reader) { return Input(Judge::read(reader, detail::Limits::judge)); };
  problem.explain = problem.answer = on_input(Judge::answer);
  return problem;
}

struct Reading {
  Input input;
  std::optional<std::string> note;  // About skipped text.
};

/// Reads a whole input, forgivingly.
Reading read_input(const Problem& problem, Source source);

/// Reads a whole input, which must be exactly as the judge could give it.
Input read_strictly(const Problem& problem, Source source);

}  // namespace lilypad::app
