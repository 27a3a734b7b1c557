# What whole runs of the executable are compared with. The empty program is linked as the executable is.
add_executable(lilypad_textbook programs/textbook_main.cpp textbook.cpp)
file(CONFIGURE OUTPUT empty.cpp CONTENT "int main() {}\n")
add_executable(lilypad_empty "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_options(lilypad_empty PRIVATE $<TARGET_PROPERTY:lilypad_executable,LINK_OPTIONS>)
target_include_directories(lilypad_textbook PRIVATE ..)
target_link_libraries(lilypad_textbook PRIVATE lilypad::lilypad lilypad_settings)

# A user's program is usually built with -O2.
add_executable(lilypad_library_user programs/library_main.cpp)
target_compile_options(lilypad_library_user PRIVATE -O2)
target_link_libraries(lilypad_library_user PRIVATE lilypad::lilypad lilypad_settings)

add_executable(lilypad_bench bench.cpp measure.cpp stress_wait.cpp submissions.cpp textbook.cpp worst_ponds.cpp
  ../helpers/ponds.cpp)
target_include_directories(lilypad_bench PRIVATE ..)
target_link_libraries(lilypad_bench PRIVATE lilypad_app)
target_compile_definitions(lilypad_bench PRIVATE
  LILYPAD_EXECUTABLE="$<TARGET_FILE:lilypad_executable>"
  LILYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  LILYPAD_TEXTBOOK="$<TARGET_FILE:lilypad_textbook>"
  LILYPAD_LIBRARY_USER="$<TARGET_FILE:lilypad_library_user>"
  LILYPAD_EMPTY="$<TARGET_FILE:lilypad_empty>")
add_dependencies(lilypad_bench lilypad_executable lilypad_textbook lilypad_library_user lilypad_empty)
set_target_properties(lilypad_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
