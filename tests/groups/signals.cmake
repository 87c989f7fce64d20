# The command when it is interrupted, and on systems and clocks that misbehave.
group_needs("an optimized command" TARGET hotloop_cli AND NOT slow_build)
command_tests(cli/interrupted cli/systems)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  add_executable(on_odd_clock cli/odd_clock.c ../cli/commands/main.c)
  target_link_libraries(on_odd_clock PRIVATE hotloop_cli_parts)
  target_link_options(on_odd_clock PRIVATE LINKER:--wrap=os_seconds)
  script_test(cli/bench cli/bench $<TARGET_FILE:on_odd_clock>)
endif()
