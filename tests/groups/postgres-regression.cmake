# PostgreSQL 18's own suite, with both modules preloaded. contrib/postgres/tests adds it.
group_needs("the group postgres" "postgres" IN_LIST groups)
set(HOTLOOP_TESTS_POSTGRES_REGRESSION ON PARENT_SCOPE)
