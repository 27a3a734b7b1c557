# Writes the definition of find_bundle() to OUTPUT, from the headers under INCLUDE.
# Each header in judge/ that has a struct named ...Judge gives one bundle, named after the file.
cmake_minimum_required(VERSION 3.16)

# Appends a header to `body`, after the project's headers that it includes and that are not yet `seen`.
# Its standard includes go to `standard`.
function(append_header header)
  list(APPEND seen "${header}")
  file(READ "${INCLUDE}/${header}" text)
  string(REGEX MATCHALL "#include [<\"][^\n]*" directives "${text}")
  foreach(directive IN LISTS directives)
    if(NOT directive MATCHES "\"(.*)\"")
      list(APPEND standard "${directive}")
    elseif(NOT CMAKE_MATCH_1 IN_LIST seen)
      append_header("${CMAKE_MATCH_1}")
    endif()
  endforeach()
  string(REGEX REPLACE "#(include|pragma once)[^\n]*\n+" "" text "${text}")
  set(body "${body}\n${text}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
  set(standard "${standard}" PARENT_SCOPE)
endfunction()

file(GLOB headers RELATIVE "${INCLUDE}" "${INCLUDE}/lilypad/judge/*.hpp")
foreach(header IN LISTS headers)
  file(READ "${INCLUDE}/${header}" text)
  if(NOT text MATCHES "\nstruct ([A-Za-z]+Judge) ")
    continue()
  endif()
  set(judge "${CMAKE_MATCH_1}")
  get_filename_component(problem "${header}" NAME_WE)

  set(body "")
  set(seen "")
  set(standard "")
  append_header("${header}")
  append_header("lilypad/judge/submission.hpp")
  list(REMOVE_DUPLICATES standard)
  list(SORT standard)
  list(JOIN standard "\n" includes)

  # Neighbouring headers share their namespaces.
  foreach(namespace IN ITEMS lilypad detail)
    string(REGEX REPLACE "}  // namespace ${namespace}\n\n((///[^\n]*\n)+)namespace ${namespace} {\n" "\n\\1"
                         body "${body}")
  endforeach()
  string(REGEX REPLACE "\n\n\n+" "\n\n" body "${body}")

  # One literal a line, as some compilers limit a literal's length.
  string(REGEX REPLACE "([\\\\\"?])" "\\\\\\1" literal "${includes}\n${body}")
  string(REPLACE "\n" "\\n\"\n\"" literal "${literal}")
  string(APPEND cases "  if (problem == \"${problem}\") return {\"${judge}\", \"${literal}\"};\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"commands/bundles.hpp\"

#include <stdexcept>

lilypad::app::Bundle lilypad::app::find_bundle(std::string_view problem) {
${cases}  throw std::logic_error(\"this problem has no judge header\");
}
")
