# Only the tests of `library`, `plain` and `command` that start threads, for ThreadSanitizer. It
# can't be listed with those.
hotloop_test(threads COMMAND test_suites --filter threads/*)
hotloop_test(plain/selection COMMAND test_selection)
command_tests(cli/reading)
