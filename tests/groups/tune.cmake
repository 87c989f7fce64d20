# scripts/tune: its choices, and that it runs.
find_package(Python3 3.9 QUIET)
group_needs("Python 3.9, and Linux on x86-64 or Arm64" Python3_FOUND AND machine MATCHES "^(x86_64|aarch64)$"
            AND CMAKE_SYSTEM_NAME STREQUAL Linux)
add_test(NAME tune/choice COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/tune/test_choice.py)
set_tests_properties(tune/choice PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/tools/tune)
script_test(tune/trial tune/trial ${CMAKE_C_COMPILER} ${CMAKE_CROSSCOMPILING_EMULATOR})
