# Settings for the project's own code. Nothing exported links to this.
add_library(lilypad_settings INTERFACE)
target_compile_features(lilypad_settings INTERFACE cxx_std_17)
target_compile_definitions(lilypad_settings INTERFACE LILYPAD_VERSION="${PROJECT_VERSION}")
if(LILYPAD_STRICT)
  target_compile_options(lilypad_settings INTERFACE
    -Werror -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wformat=2)
endif()

# The submissions are whole programs, which the executable holds as text.
file(GLOB submissions CONFIGURE_DEPENDS submissions/*.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${submissions})
set(entries "")
foreach(submission IN LISTS submissions)
  cmake_path(GET submission STEM problem)
  file(READ "${submission}" text)
  string(APPEND entries "{\"${problem}\", R\"text(${text})text\"},\n")
endforeach()
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/submissions.cpp")
file(CONFIGURE OUTPUT "${embedded}" @ONLY CONTENT [[
#include "commands/submissions.hpp"
std::map<std::string, std::string> lilypad::app::submissions() { return {@entries@}; }
]])

# All but main(), so that the tests can link to it.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(REMOVE_ITEM sources ${submissions})
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "system/posix_[a-z]+\\.cpp$")
  target_compile_definitions(lilypad_settings INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
else()
  list(FILTER sources EXCLUDE REGEX "system/windows_[a-z]+\\.cpp$")
endif()
set(fast_sources ${sources})
list(FILTER fast_sources INCLUDE REGEX "/(problems|reading)/[^/]+$")
list(REMOVE_ITEM sources ${fast_sources})
add_library(lilypad_fast OBJECT ${fast_sources})
add_library(lilypad_app STATIC ${sources} "${embedded}")
target_compile_options(lilypad_app PRIVATE ${light_optimisation})
# Other folders use the solvers too. A linker keeps the first copy of an inline function, and objects come
# before libraries, so it keeps the fast one.
target_sources(lilypad_app INTERFACE $<TARGET_OBJECTS:lilypad_fast>)

# Most of a source's time goes to the standard headers. So there are just three units, of about equal work.
set_source_files_properties(${sources} ${fast_sources} PROPERTIES UNITY_GROUP main)
list(FILTER sources INCLUDE REGEX "/(explaining|generating)/[^/]+$")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ponds)
foreach(target lilypad_fast lilypad_app)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LILYPAD_UNITY} UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PUBLIC .)
  target_link_libraries(${target} PUBLIC lilypad::lilypad lilypad_settings)
endforeach()

add_executable(lilypad_executable main.cpp)
target_link_libraries(lilypad_executable PRIVATE lilypad_app)
set_target_properties(lilypad_executable PROPERTIES
  OUTPUT_NAME lilypad
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Loading shared libraries would be most of the run on a judge's input, and on Windows they would have to be
# shipped. Sanitizers need them.
if(NOT MSVC AND NOT LILYPAD_SANITIZED)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static -Wl,--gc-sections)
  check_cxx_source_compiles("#include <string>\nint main() { return std::stoi(\"0\"); }" LILYPAD_LINKS_STATICALLY)
  if(LILYPAD_LINKS_STATICALLY)
    target_link_options(lilypad_executable PRIVATE ${CMAKE_REQUIRED_LINK_OPTIONS})
  endif()
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
endif()
