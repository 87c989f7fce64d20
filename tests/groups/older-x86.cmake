# The library's suites once more, on a CPU without AVX.
group_needs("an x86-64 host with qemu-user" machine STREQUAL x86_64 AND first_cpu)
library_tests(emulated/ ${first_cpu})
