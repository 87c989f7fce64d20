# Every class and width of the algorithms, on the plain-C primitives of tests/plain; and firmware's
# small tables.
foreach(suite kernels bounds networks models operations batch)
  hotloop_test(plain/${suite} ${best_cpu} ENV HOTLOOP_TEST_FEWER=1 COMMAND test_plain --filter ${suite}/*)
  hotloop_test(small/${suite} ${best_cpu} ENV HOTLOOP_TEST_FEWER=1 COMMAND test_small --filter ${suite}/*)
endforeach()
if(CMAKE_CROSSCOMPILING) # the other suites show enough of the byte order
  repeats(plain/kernels plain/batch small/kernels small/batch)
endif()
