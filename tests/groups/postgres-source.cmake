# A patched server against a stock one, both built from the tree in PG_SOURCE or from Debian's. The
# first runs those of PostgreSQL's tests that are about what the patch changes.
script_test(postgres-source/some ../contrib/postgres/tests/source/run
            test_setup char varchar text strings copy insert update delete vacuum prepared_xacts)
script_test(postgres-source/all ../contrib/postgres/tests/source/run)
set_tests_properties(postgres-source/some postgres-source/all PROPERTIES TIMEOUT 1500 COST 100)
repeats(postgres-source/all)
