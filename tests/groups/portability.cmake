# Other compilers, flags, build systems and operating systems.
group_needs("every backend, in a static library for an x86-64 host"
            machine STREQUAL x86_64 AND NOT HOTLOOP_LEFT_OUT AND NOT BUILD_SHARED_LIBS AND TARGET hotloop_cli)

function(portability_test name script)
  script_test(portability/${name} portability/${script} ${ARGN})
  set_tests_properties(portability/${name} PROPERTIES COST 30)
endfunction()

set(command $<TARGET_FILE:hotloop_cli>)
set(conda ${PROJECT_SOURCE_DIR}/.deps/conda)
set(x86_backends "vpclmul512 vpclmul256 avx512 pclmul sse42 slice4")
set(arm64_backends "armv8-eor3 armv8-pmull armv8-crc slice4")

portability_test(cpu_features cpu_features ${conda}/cpu_features-0.9)
portability_test(fewer_backends fewer_backends $<TARGET_FILE:hotloop>)
portability_test(build_systems build_systems ${command})
portability_test(one_command one_command ${command})

set(gcc bin/x86_64-conda-linux-gnu-gcc)
portability_test(gcc-7 compiler ${conda}/gcc_impl_linux-64-7/${gcc} ${command} vpclmul512 vpclmul256)
portability_test(gcc-8 compiler ${conda}/gcc_impl_linux-64-8/${gcc} ${command})
portability_test(gcc-16 compiler ${conda}/gcc_impl_linux-64-16/${gcc} ${command})
portability_test(clang-9 compiler ${conda}/clang-9/bin/clang ${command})
portability_test(clang-23 compiler ${conda}/clang-23/bin/clang ${command})

foreach(flags -O0 -O1 -Os "-O2;-march=native;-flto")
  string(REPLACE ";" "" name "${flags}")
  portability_test(flags/${name} flags gcc ${flags})
endforeach()
portability_test(flags/clang-Os-march=native flags clang -Os -march=native)
portability_test(flags/arm64 arm_flags)

set(zig ${conda}/zig/bin/zig)
portability_test(macos/arm64 other_systems ${zig} Darwin aarch64-macos ${arm64_backends})
portability_test(macos/x86-64 other_systems ${zig} Darwin x86_64-macos ${x86_backends})
portability_test(macos/universal other_systems ${zig} Darwin universal "vpclmul512")
portability_test(freebsd/arm64 other_systems ${zig} FreeBSD aarch64-freebsd ${arm64_backends})
portability_test(freebsd/x86-64 other_systems ${zig} FreeBSD x86_64-freebsd ${x86_backends})
portability_test(clang-cl clang_cl ${command})
