add_executable(lilypad_mutants edits.cpp mutants.cpp shape_ranking.cpp)
target_include_directories(lilypad_mutants PRIVATE ..)
target_link_libraries(lilypad_mutants PRIVATE lilypad_app)
target_compile_definitions(lilypad_mutants PRIVATE
  LILYPAD_EXECUTABLE="$<TARGET_FILE:lilypad_executable>"
  LILYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  LILYPAD_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(lilypad_mutants lilypad_executable)
set_target_properties(lilypad_mutants PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
