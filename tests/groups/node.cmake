# bindings/node, installed from its tarball.
group_needs("the command, on the host" HOTLOOP_BUILD_CLI AND NOT CMAKE_CROSSCOMPILING)
set(tests api hosts-node no-simd jsdom contents clients recipes browser)
foreach(test pack ${tests})
  script_test(node/${test} ../bindings/node/tests/run ${PROJECT_SOURCE_DIR}/.deps/conda/nodejs-24
              ${CMAKE_CURRENT_BINARY_DIR}/hotloop.tgz ${test} $<TARGET_FILE:hotloop_cli>)
endforeach()
set_tests_properties(node/pack PROPERTIES FIXTURES_SETUP tarball)
list(TRANSFORM tests PREPEND node/)
set_tests_properties(${tests} PROPERTIES FIXTURES_REQUIRED tarball)
repeats(node/hosts-node)
