# bindings/python, installed in each way that a user can.
group_needs("the command, on the host" HOTLOOP_BUILD_CLI AND NOT CMAKE_CROSSCOMPILING)
set(tests wheel sdist hosts-python newest-python free-threaded boto3)
foreach(test build git ${tests})
  script_test(python/${test} ../bindings/python/tests/run ${PROJECT_SOURCE_DIR}/.deps/conda
              ${CMAKE_CURRENT_BINARY_DIR}/python ${test} $<TARGET_FILE:hotloop_cli>)
endforeach()
set_tests_properties(python/build PROPERTIES FIXTURES_SETUP distributions COST 30)
list(TRANSFORM tests PREPEND python/)
set_tests_properties(${tests} PROPERTIES FIXTURES_REQUIRED distributions)
repeats(python/git python/hosts-python python/sdist python/boto3) # free-threaded installs the sdist, and runs boto3
