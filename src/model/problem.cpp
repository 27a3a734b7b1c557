#include "model/problem.hpp"

#include <utility>

#include "files/files.hpp"
#include "reading/forgiving_reader.hpp"
#include "reading/strict_reader.hpp"
#include "text/wording.hpp"

namespace lilypad::app {

ParsedInput read_input(const Problem& problem, Source source) {
  ForgivingReader reader(std::move(source));
  try {
    Input input = problem.read(reader);
    reader.finish();
    return {std::move(input), reader.note()};
  } catch (InputError& error) {
    if (problem.similar_problem && reader.first_line_had(problem.similar_problem->first_line_values)) {
      error.add_hint("a first line of " + counted(problem.similar_problem->first_line_values, "value") +
                     " fits " + problem.similar_problem->options);
    }
    throw;
  }
}

Input read_strictly(const Problem& problem, Source source) {
  StrictReader reader(std::move(source));
  Input input = problem.read_legal(reader);
  reader.finish();
  return input;
}

}  // namespace lilypad::app
