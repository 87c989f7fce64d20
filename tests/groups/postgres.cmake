# The two modules, against a private cluster. contrib/postgres/tests adds them.
group_needs("HOTLOOP_BUILD_POSTGRES" HOTLOOP_BUILD_POSTGRES)
set(HOTLOOP_TESTS_POSTGRES ON PARENT_SCOPE)
