# The project's own guards: a misspelled parameter stops the build, and a kernel that no test has
# executed fails the run.
script_test(contract/mistakes contract/mistakes ${CMAKE_C_COMPILER})
script_test(ledger harness/ledger)
