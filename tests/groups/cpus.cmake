# Each emulated CPU of dispatch/cpus.txt gets its backend, and runs every kernel that it is offered.
group_needs("every backend, QEMU, and CPUs in tests/dispatch/cpus.txt" first_cpu AND NOT HOTLOOP_LEFT_OUT)
hotloop_test_program(test_cpu hotloop cpu_objects)
test_each_cpu(release test_cpu)

# big.LITTLE: QEMU looks for a file under its prefix first, so these put another core in /sys.
if(machine STREQUAL aarch64)
  foreach(case "410fd0b1;neoverse_n1" "410fd051;cortex_a55")
    list(POP_FRONT case midr tuning)
    set(root ${CMAKE_CURRENT_BINARY_DIR}/cores_${midr})
    file(WRITE ${root}/sys/devices/system/cpu/cpu11/regs/identification/midr_el1 "0x00000000${midr}\n")
    foreach(folder lib usr)
      file(CREATE_LINK ${target_root}/${folder} ${root}/${folder} SYMBOLIC)
    endforeach()
    hotloop_test(cpu/cortex-a53+${midr} CPU cortex-a53 ROOT ${root}
                 ENV HOTLOOP_TEST_EXPECT=armv8-pmull/${tuning} COMMAND test_cpu)
  endforeach()
endif()
