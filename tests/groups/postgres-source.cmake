# A patched server against a stock one, both built from the tree in PG_SOURCE or from Debian's.
script_test(postgres-source ../contrib/postgres/tests/source/run)
set_tests_properties(postgres-source PROPERTIES TIMEOUT 1500 COST 100)
