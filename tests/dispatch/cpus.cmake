# The emulated CPUs. A toolchain file lists its own in `test_cpus`, from least to most able, as
#
#     "CPU BACKEND[:KERNELS] [QEMU-VERSION]"
#
# Each must choose that backend, in the tuning with those kernels, and refuse the next better backend
# in the list. Version 7 means only that one, and 10 means that or later. `best_cpu` gets the
# arguments for the last CPU that can be emulated here, on which the whole suite runs.

# Sets `emulator` to a QEMU of that version, or to nothing.
function(find_qemu version)
  set(emulator ${HOTLOOP_QEMU})
  set(pattern "version ${version}")
  if(version EQUAL 10)
    get_filename_component(name ${HOTLOOP_QEMU} NAME)
    find_program(HOTLOOP_QEMU10 ${name} HINTS ${HOTLOOP_DEPS}/qemu10/usr/bin)
    set(emulator ${HOTLOOP_QEMU10})
    set(pattern "version [1-9][0-9]")
  endif()
  execute_process(COMMAND ${emulator} --version OUTPUT_VARIABLE banner)
  if(NOT banner MATCHES "${pattern}")
    set(emulator)
  endif()
  set(emulator ${emulator} PARENT_SCOPE)
endfunction()

if(HOTLOOP_ARCH STREQUAL x86 AND NOT CMAKE_CROSSCOMPILING)
  find_program(HOTLOOP_QEMU qemu-x86_64)
  if(NOT HOTLOOP_QEMU)
    skipped(cpu "install qemu-user" emulated)
    return()
  endif()
  # Westmere is last so that the SSE-only code gets the whole suite on a CPU that has no more.
  set(test_cpus "Conroe slice4" "Penryn slice4" "Nehalem sse42"
    "Haswell,check=off pclmul:pclmul_half_rate" "EPYC-Rome,check=off pclmul:pclmul_half_rate"
    "Skylake-Client,check=off pclmul:pclmul_avx2" "Haswell,check=off,-xsave pclmul:pclmul"
    "Westmere pclmul:pclmul")
  set(above avx512)
endif()

if(NOT test_cpus)
  return()
endif()
hotloop_add_library(hotloop_lto STATIC)
set_target_properties(hotloop_lto PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
hotloop_test_objects(cpu_objects dispatch/cpu.c)
hotloop_test_program(test_cpu_release hotloop cpu_objects)
hotloop_test_program(test_cpu_lto hotloop_lto cpu_objects)

set(backend ${above})
list(REVERSE test_cpus)
foreach(entry ${test_cpus})
  set(better ${backend})
  string(REPLACE " " ";" fields ${entry})
  list(POP_FRONT fields cpu backend version)
  string(REPLACE : ";" fields ${backend})
  list(POP_FRONT fields backend kernels)
  if(NOT backend STREQUAL better)
    set(above ${better})
  endif()
  find_qemu("${version}")
  if(NOT emulator)
    skipped(cpu/${cpu} "it needs QEMU ${version}; scripts/setup gets 7 and 10 on Debian 12" emulated)
    continue()
  endif()
  if(NOT best_cpu)
    set(best_cpu QEMU ${emulator} CPU ${cpu})
  endif()
  set(expected HOTLOOP_TEST_BACKEND=${backend} HOTLOOP_TEST_ABOVE=${above})
  set(internal HOTLOOP_TEST_KERNELS=${kernels} ${compare_probes})
  hotloop_test(cpu/${cpu}/lto QEMU ${emulator} CPU ${cpu} ENV ${expected} ${internal}
               COMMAND test_cpu_lto)
  if(BUILD_SHARED_LIBS)
    set(internal)
    skipped(cpu/${cpu}/tuning "a shared library hides its tunings and probes" emulated)
  endif()
  hotloop_test(cpu/${cpu}/release QEMU ${emulator} CPU ${cpu} ENV ${expected} ${internal}
               COMMAND test_cpu_release)
endforeach()

# big.LITTLE: QEMU looks for a file under its prefix first, so these put another core in /sys.
if(HOTLOOP_ARCH STREQUAL arm64 AND target_root)
  foreach(case "410fd0b1;armv8_pmull" "410fd051;armv8_in_order")
    list(POP_FRONT case midr kernels)
    set(root ${CMAKE_CURRENT_BINARY_DIR}/cores_${midr})
    file(WRITE ${root}/sys/devices/system/cpu/cpu11/regs/identification/midr_el1 "0x00000000${midr}\n")
    foreach(folder lib usr)
      file(CREATE_LINK ${target_root}/${folder} ${root}/${folder} SYMBOLIC)
    endforeach()
    hotloop_test(cpu/cortex-a53+${midr} CPU cortex-a53 ROOT ${root}
                 ENV HOTLOOP_TEST_BACKEND=armv8-pmull HOTLOOP_TEST_KERNELS=${kernels}
                 COMMAND test_cpu_lto)
  endforeach()
endif()
