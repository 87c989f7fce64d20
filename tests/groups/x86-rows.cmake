# Real x86-64 CPUs, from their CPUID words and timings: each gets the best tuning that there is for it.
find_package(Python3 3.9 QUIET)
group_needs("Python 3.9, and every backend on an x86-64 host"
            Python3_FOUND AND machine STREQUAL x86_64 AND NOT HOTLOOP_LEFT_OUT)
add_executable(x86_rows dispatch/x86_rows.c ../src/choose.c)
target_link_libraries(x86_rows PRIVATE test_settings)
add_test(NAME x86_rows COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/dispatch/x86_rows.py
                               $<TARGET_FILE:x86_rows> ${CMAKE_C_COMPILER})
set_tests_properties(x86_rows PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/tools/tune)
