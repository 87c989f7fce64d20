# A few seconds of libFuzzer on the command's parsers.
group_needs("the command, built by Clang" TARGET hotloop_cli AND CMAKE_C_COMPILER_ID STREQUAL Clang)
add_subdirectory(fuzz)
