# Each format of list, alone and damaged. These start the command thousands of times.
group_needs("the command" TARGET hotloop_cli)
command_tests(cli/damage cli/decoys cli/guessing cli/readings cli/refresh)
if(slow_build)
  set_property(TEST cli/damage cli/decoys APPEND PROPERTY ENVIRONMENT ROUNDS=20)
endif()

file(GLOB format_tests formats/*.c)
hotloop_test_objects(format_objects ${format_tests})
target_link_libraries(format_objects PRIVATE hotloop_cli_settings)
add_executable(test_formats)
target_link_libraries(test_formats PRIVATE format_objects hotloop_cli_parts test_runner)
hotloop_test(cli/formats COMMAND test_formats)
