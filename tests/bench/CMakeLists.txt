add_executable(lilypad_bench bench.cpp measure.cpp textbook.cpp ../helpers/ponds.cpp)
target_include_directories(lilypad_bench PRIVATE ..)
target_link_libraries(lilypad_bench PRIVATE lilypad_app)
set_target_properties(lilypad_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
