find_package(GTest 1.11 QUIET)
if(NOT GTest_FOUND)
  include(FetchContent)
  # Debian and Ubuntu also install GoogleTest's source, which serves a compiler from elsewhere without a download.
  # CMake 4 refuses any version before 1.12.
  set(oldest_usable 1.11)
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 4)
    set(oldest_usable 1.12)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.10) # Without this, it warns that 1.12 asks for too old a CMake.
  endif()
  set(installed_source /usr/src/googletest)
  if(EXISTS "${installed_source}/CMakeLists.txt" AND NOT FETCHCONTENT_SOURCE_DIR_GOOGLETEST)
    file(READ "${installed_source}/CMakeLists.txt" text)
    if(text MATCHES "GOOGLETEST_VERSION ([0-9.]+)" AND CMAKE_MATCH_1 VERSION_GREATER_EQUAL oldest_usable)
      set(FETCHCONTENT_SOURCE_DIR_GOOGLETEST "${installed_source}")
    endif()
  endif()
  set(INSTALL_GTEST OFF)
  set(BUILD_GMOCK OFF)
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git
    GIT_TAG b514bdc898e2951020cbdca1304b75f5950d1f59) # 1.15.2
  FetchContent_MakeAvailable(googletest)
endif()
include(GoogleTest)

# Each header alone as C++14. Linked together, every header is also in two or more of these sources.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include"
     "${PROJECT_SOURCE_DIR}/include/*.hpp")
set(everything "")
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT "headers/${header}.cpp" CONTENT "#include \"${header}\"\n")
  list(APPEND header_sources "${CMAKE_CURRENT_BINARY_DIR}/headers/${header}.cpp")
  string(APPEND everything "#include \"${header}\"\n")
endforeach()
file(CONFIGURE OUTPUT headers/main.cpp
     CONTENT "${everything}static_assert(__cplusplus == 201402L, \"C++14\");\nint main() {}\n")
add_executable(lilypad_headers ${header_sources} "${CMAKE_CURRENT_BINARY_DIR}/headers/main.cpp")
target_link_libraries(lilypad_headers PRIVATE lilypad::lilypad)
target_compile_options(lilypad_headers PRIVATE $<TARGET_PROPERTY:lilypad_settings,INTERFACE_COMPILE_OPTIONS>)
set_target_properties(lilypad_headers PROPERTIES CXX_STANDARD 14)

# The submissions as C++98, with the project's warnings. The linters take their flags from here.
file(GLOB submissions CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/submissions/*.cpp")
add_library(lilypad_submissions OBJECT ${submissions})
target_compile_options(lilypad_submissions PRIVATE
  $<TARGET_PROPERTY:lilypad_settings,INTERFACE_COMPILE_OPTIONS> -Wno-long-long)
set_target_properties(lilypad_submissions PROPERTIES CXX_STANDARD 98)

# Programs for `stress` to catch. Each is started thousands of times, so none is sanitized.
file(GLOB wrong_sources CONFIGURE_DEPENDS wrong/*.cpp)
foreach(source IN LISTS wrong_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE lilypad::lilypad lilypad_settings)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/wrong")
  if(LILYPAD_SANITIZED)
    target_compile_options(${name} PRIVATE -fno-sanitize=all)
    target_link_options(${name} PRIVATE -fno-sanitize=all)
  endif()
  list(APPEND wrong_programs ${name})
endforeach()

file(GLOB sources CONFIGURE_DEPENDS helpers/*.cpp oracles/*.cpp */*_test.cpp)
add_executable(lilypad_tests ${sources})
set_target_properties(lilypad_tests PROPERTIES UNITY_BUILD ${LILYPAD_UNITY} UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${name}")
endforeach()
# The tests spend their time in the executable, the solvers and the oracles, and not in their own code.
target_compile_options(lilypad_tests PRIVATE ${light_optimisation})
target_include_directories(lilypad_tests PRIVATE .)
target_link_libraries(lilypad_tests PRIVATE lilypad_app GTest::gtest_main)
target_compile_definitions(lilypad_tests PRIVATE
  LILYPAD_EXECUTABLE="$<TARGET_FILE:lilypad_executable>"
  LILYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  LILYPAD_COMPILER="${CMAKE_CXX_COMPILER}"
  LILYPAD_CMAKE="${CMAKE_COMMAND}"
  LILYPAD_STRICT=$<BOOL:${LILYPAD_STRICT}>
  LILYPAD_SANITIZED=$<BOOL:${LILYPAD_SANITIZED}>)
add_dependencies(lilypad_tests lilypad_executable ${wrong_programs})
gtest_discover_tests(lilypad_tests DISCOVERY_TIMEOUT 60)
