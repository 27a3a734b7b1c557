#include "problems/problem.hpp"

#include "io/text.hpp"

namespace lilypad::app {

Reading read_input(const Problem& problem, Source source) {
  ForgivingReader reader(std::move(source));
  try {
    Input input = problem.read(reader);
    reader.finish();
    return {std::move(input), reader.note()};
  } catch (InputError& error) {
    if (problem.sibling && reader.first_line_had(problem.sibling->first_line_values)) {
      error.add_hint("a first line of " + counted(problem.sibling->first_line_values, "value") + " fits " +
                     problem.sibling->options);
    }
    throw;
  }
}

}  // namespace lilypad::app
