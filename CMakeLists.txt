cmake_minimum_required(VERSION 3.21)
project(lilypad VERSION 1.0.0 DESCRIPTION "Exact reference solver for Silver Lilypad Pond" LANGUAGES CXX)

add_library(lilypad INTERFACE)
add_library(lilypad::lilypad ALIAS lilypad)
target_include_directories(lilypad INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(lilypad INTERFACE cxx_std_14)

# A project that embeds this one gets the library and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

option(LILYPAD_TESTS "Build the tests, which need GoogleTest" OFF)
option(LILYPAD_BENCHMARK "Build the benchmark" OFF)
option(LILYPAD_FUZZER "Build the fuzzer, which needs Clang" OFF)
option(LILYPAD_STRICT "Turn on many warnings, as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(REGEX MATCH "-fsanitize" LILYPAD_SANITIZED "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}")

add_subdirectory(src)

if(LILYPAD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LILYPAD_BENCHMARK)
  add_subdirectory(tests/bench)
endif()
if(LILYPAD_FUZZER)
  add_subdirectory(tests/fuzz)
endif()
