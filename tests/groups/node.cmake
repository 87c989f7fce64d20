# bindings/node, installed from its tarball.
group_needs("the command, on the host" HOTLOOP_BUILD_CLI AND NOT CMAKE_CROSSCOMPILING)
foreach(test pack api contents clients browser)
  script_test(node/${test} ../bindings/node/tests/run ${PROJECT_SOURCE_DIR}/.deps/conda/nodejs-24
              ${CMAKE_CURRENT_BINARY_DIR}/hotloop.tgz ${test} $<TARGET_FILE:hotloop_cli>)
endforeach()
set_tests_properties(node/pack PROPERTIES FIXTURES_SETUP tarball)
set_tests_properties(node/api node/contents node/clients node/browser PROPERTIES FIXTURES_REQUIRED tarball)
