# The stand-ins, against the real libraries and under real programs. compat/tests adds them.
group_needs("the stand-ins and the install rules, on the host"
            HOTLOOP_BUILD_COMPAT AND HOTLOOP_INSTALL AND NOT CMAKE_CROSSCOMPILING)
set(HOTLOOP_TESTS_COMPAT ON PARENT_SCOPE)
