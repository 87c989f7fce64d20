# The tests that start threads, for ThreadSanitizer. It has some of `library` and `command`, and so
# can't be listed with those.
hotloop_test(threads COMMAND test_suites --filter threads/*)
hotloop_test(plain/selection COMMAND test_selection)
command_tests(cli/reading)
