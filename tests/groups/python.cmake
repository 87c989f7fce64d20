# bindings/python, installed in each way that a user can.
group_needs("the command, on the host" HOTLOOP_BUILD_CLI AND NOT CMAKE_CROSSCOMPILING)
foreach(test build wheel sdist git hosts-python)
  script_test(python/${test} ../bindings/python/tests/run ${PROJECT_SOURCE_DIR}/.deps/conda/python-tools
              ${CMAKE_CURRENT_BINARY_DIR}/python ${test} $<TARGET_FILE:hotloop_cli>)
endforeach()
set_tests_properties(python/build PROPERTIES FIXTURES_SETUP distributions COST 30)
set_tests_properties(python/wheel python/sdist python/hosts-python PROPERTIES FIXTURES_REQUIRED distributions)
