# As `cpus`, with link-time optimization, which could move an instruction out of its backend.
group_needs("every backend, QEMU, and CPUs in tests/dispatch/cpus.txt" first_cpu AND NOT HOTLOOP_LEFT_OUT)
group_needs("an archiver that reads the compiler's LTO objects, which CMake lacks for zig" NOT HOTLOOP_ZIG)
hotloop_add_library(hotloop_lto STATIC ${HOTLOOP_SOURCES})
set_target_properties(hotloop_lto PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
hotloop_test_program(test_cpu_lto hotloop_lto cpu_objects)
test_each_cpu(lto test_cpu_lto)
