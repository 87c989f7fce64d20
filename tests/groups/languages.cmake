# The recipes for Go and Rust.
group_needs("the install rules, on the host" HOTLOOP_INSTALL AND NOT CMAKE_CROSSCOMPILING)
foreach(language go rust)
  script_test(languages/${language} packaging/language ${language} ${PROJECT_BINARY_DIR})
  set_tests_properties(languages/${language} PROPERTIES RESOURCE_LOCK install)
endforeach()
