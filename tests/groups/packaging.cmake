# Installing, and linking from another project.
if(CMAKE_CROSSCOMPILING)
  script_test(packaging/cross packaging/cross ${CMAKE_TOOLCHAIN_FILE} ${CMAKE_CROSSCOMPILING_EMULATOR})
  return()
endif()
group_needs("the command and the install rules" TARGET hotloop_cli AND HOTLOOP_INSTALL)
script_test(packaging/static packaging/installed OFF)
script_test(packaging/shared packaging/installed ON)
script_test(packaging/subproject packaging/subproject)
script_test(packaging/configure packaging/configure)
script_test(packaging/archives packaging/archives ${PROJECT_BINARY_DIR})
script_test(packaging/documented packaging/documented ${PROJECT_BINARY_DIR})
# Installing writes a manifest into the build folder.
set_tests_properties(packaging/archives packaging/documented PROPERTIES RESOURCE_LOCK install)
