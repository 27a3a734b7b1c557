/// A problem, as the commands see it: one row of the table.
#pragma once

#include <any>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/forgiving_reader.hpp"

namespace lilypad::app {

/// A valid input of some problem: whatever its judge's `read` returns.
using Input = std::any;

/// Another problem whose files look alike, but for the number of values on their first line.
struct Sibling {
  std::int64_t first_line_values;
  std::string options;
};

struct Problem {
  std::string name;  // Also that of its header in judge/, and of its folder in samples/.
  std::vector<std::string> aliases;
  std::string title;
  std::optional<Sibling> sibling;

  std::function<Input(ForgivingReader&)> read;
  std::function<std::string(const Input&)> answer;
};

/// Lets a function of one problem's value take an Input.
template <class Result, class Value, class... Rest>
auto on_input(Result (*function)(const Value&, Rest...)) {
  return [function](const Input& input, Rest... rest) {
    return function(std::any_cast<const Value&>(input), rest...);
  };
}

/// A row with all that follows from a judge header filled in.
template <class Judge>
Problem problem_of(std::string name, std::string title) {
  Problem problem;
  problem.name = std::move(name);
  problem.title = std::move(title);
  problem.read = [](ForgivingReader& reader) { return Input(Judge::read(reader, detail::Limits::solver)); };
  problem.answer = on_input(Judge::answer);
  return problem;
}

struct Reading {
  Input input;
  std::optional<std::string> note;  // About skipped text.
};

/// Reads a whole input, forgivingly.
Reading read_input(const Problem& problem, Source source);

}  // namespace lilypad::app
