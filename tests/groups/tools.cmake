# The project's own guards: a misspelled parameter stops the build, and a kernel that no test has
# executed fails the run. And the search for XOR networks, and set-up.
script_test(contract/mistakes contract/mistakes ${CMAKE_C_COMPILER})
script_test(find_networks constants/find_networks ${CMAKE_C_COMPILER})
script_test(ledger harness/ledger)
script_test(busy_apt harness/busy_apt)
