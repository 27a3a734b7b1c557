# Writes the definition of find_bundle() to OUTPUT, from the headers under INCLUDE.
#
# Each header in formats/, other than submission.hpp and the shared *_format.hpp, gives the bundle of the
# problem that it is named after. If NAME_plain.hpp exists, it is used in place of NAME.hpp. A header that
# cannot be parsed fails the build.
cmake_minimum_required(VERSION 3.16)

# Appends a header to `body` under its name, after the project's headers that it includes and that are not
# yet `seen`. Its standard includes go to `standard`. The last header with a `solve_` function is the `solver`.
function(append_header header)
  list(APPEND seen "${header}")
  file(READ "${INCLUDE}/lilypad/${header}" text)
  if(NOT text MATCHES "^(///[^\n]*\n)+#pragma once\n")
    message(FATAL_ERROR "${header}: expected a /// comment and then #pragma once")
  endif()
  string(REGEX MATCHALL "\n[ \t]*#[^\n]*" directives "${text}")
  foreach(directive IN LISTS directives)
    string(SUBSTRING "${directive}" 1 -1 directive)
    if(directive MATCHES "^#include <[a-z_]+>$")
      list(APPEND standard "${directive}")
    elseif(directive MATCHES "^#include \"lilypad/([^\"]+)\"$")
      if(NOT CMAKE_MATCH_1 IN_LIST seen)
        append_header("${CMAKE_MATCH_1}")
      endif()
    elseif(NOT directive STREQUAL "#pragma once")
      message(FATAL_ERROR "${header}: cannot bundle ${directive}")
    endif()
  endforeach()
  if(text MATCHES "\ninline [^(\n]* solve_[a-z_]+\\(")
    set(solver "${header}")
  endif()
  string(REGEX REPLACE "#(include|pragma once)[^\n]*\n+" "" text "${text}")
  set(body "${body}\n// ======== ${header} ========\n${text}" PARENT_SCOPE)
  set(seen "${seen}" PARENT_SCOPE)
  set(solver "${solver}" PARENT_SCOPE)
  set(standard "${standard}" PARENT_SCOPE)
endfunction()

file(GLOB headers RELATIVE "${INCLUDE}/lilypad" "${INCLUDE}/lilypad/formats/*.hpp")
list(FILTER headers EXCLUDE REGEX "(_format|/submission)\\.hpp$")
foreach(header IN LISTS headers)
  file(READ "${INCLUDE}/lilypad/${header}" text)
  if(NOT text MATCHES "\nstruct ([A-Za-z]+Format) ")
    message(FATAL_ERROR "${header}: expected a line that starts with 'struct SomethingFormat '")
  endif()
  set(format "${CMAKE_MATCH_1}")
  get_filename_component(name "${header}" NAME_WE)
  if("formats/${name}_plain.hpp" IN_LIST headers)
    continue()
  endif()
  string(REGEX REPLACE "_plain$" "" problem "${name}")

  set(body "")
  set(seen "")
  set(standard "")
  set(solver "")
  append_header("${header}")
  if(NOT solver)
    message(FATAL_ERROR "${header}: expected it to include a header that defines a function solve_something")
  endif()
  append_header("formats/submission.hpp")
  # A namespace that one header closes and the next opens again stays open.
  foreach(space lilypad detail)
    string(REGEX REPLACE "\n*}  // namespace ${space}\n+(// =[^\n]*\n(///[^\n]*\n)+)namespace ${space} {\n" "\n\n\\1"
           body "${body}")
  endforeach()
  list(REMOVE_DUPLICATES standard)
  list(SORT standard)
  list(JOIN standard "\n" includes)

  # One literal a line, as some compilers limit a literal's length.
  string(REGEX REPLACE "([\\\\\"?])" "\\\\\\1" literal "${includes}\n${body}")
  string(REPLACE "\n" "\\n\"\n\"" literal "${literal}")
  string(APPEND cases "  if (problem == \"${problem}\") return {\"${format}\", \"${solver}\", \"${literal}\"};\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"commands/bundles.hpp\"

#include <stdexcept>

lilypad::app::Bundle lilypad::app::find_bundle(std::string_view problem) {
${cases}  throw std::logic_error(\"this problem has no header in formats/\");
}
")
