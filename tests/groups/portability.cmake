# Other compilers, flags, build systems and operating systems.
group_needs("every backend, in a static library for an x86-64 host"
            machine STREQUAL x86_64 AND NOT HOTLOOP_LEFT_OUT AND NOT BUILD_SHARED_LIBS AND TARGET hotloop_cli)

function(portability_test name script)
  script_test(portability/${name} portability/${script} ${ARGN})
  set_tests_properties(portability/${name} PROPERTIES COST 30)
endfunction()

set(command $<TARGET_FILE:hotloop_cli>)
set(conda ${PROJECT_SOURCE_DIR}/.deps/conda)
set(arm64_backends "armv8-eor3 armv8-pmull armv8-crc slice4")

portability_test(cpu_features cpu_features ${conda}/cpu_features-0.9)
portability_test(fewer_backends fewer_backends)
portability_test(build_systems build_systems ${command})
portability_test(one_command one_command ${command})

set(gcc bin/x86_64-conda-linux-gnu-gcc)
portability_test(gcc-7 compiler ${conda}/gcc_impl_linux-64-7/${gcc} ${command} vpclmul512,vpclmul256,sse42
                 vpclmul512 vpclmul256)
portability_test(gcc-8 compiler ${conda}/gcc_impl_linux-64-8/${gcc} ${command} all)
portability_test(gcc-16 compiler ${conda}/gcc_impl_linux-64-16/${gcc} ${command} all)
portability_test(clang-23 compiler ${conda}/clang-23/bin/clang ${command} all)
foreach(backends vpclmul256 all)
  portability_test(clang-9/${backends} compiler ${conda}/clang-9/bin/clang ${command} ${backends})
endforeach()

foreach(flags -O0 -O1 -Os "-O2;-march=native;-flto")
  string(REPLACE ";" "" name "${flags}")
  portability_test(flags/${name} flags gcc ${flags})
endforeach()
portability_test(flags/clang-Os-march=native flags clang -Os -march=native)

# arm_flags(NAME EMULATOR BACKENDS COMMAND)
function(arm_flags name emulator backends command)
  separate_arguments(command UNIX_COMMAND ${command})
  portability_test(flags/${name} arm_flags ${emulator} ${backends} ${command})
endfunction()
set(arm_backends "armv8-pmull armv8-crc neon slice4")
arm_flags(arm64-lto qemu-aarch64 ${arm64_backends} "aarch64-linux-gnu-gcc -mcpu=cortex-a76 -O2 -flto")
arm_flags(arm64-Os qemu-aarch64 ${arm64_backends} "aarch64-linux-gnu-gcc -march=armv8.1-a -Os")
arm_flags(arm64-O0 qemu-aarch64 ${arm64_backends} "aarch64-linux-gnu-gcc -O0")
arm_flags(arm64-clang qemu-aarch64 ${arm64_backends} "clang --target=aarch64-linux-gnu -mcpu=cortex-a76 -O2")
arm_flags(raspberry-pi-os qemu-arm ${arm_backends} "arm-linux-gnueabihf-gcc -marm -march=armv6 -mfpu=vfp -O1")
arm_flags(arm-armv8 qemu-arm ${arm_backends} "arm-linux-gnueabihf-gcc -mcpu=cortex-a76 -Os -D_FORTIFY_SOURCE=2")
arm_flags(arm-clang qemu-arm ${arm_backends} "clang --target=arm-linux-gnueabihf -mfpu=neon -O1")

portability_test(small_int small_int)
portability_test(arm64_headers arm64_headers ${conda}/clang-23/bin/clang)
portability_test(narrow_vectors/clang narrow_vectors clang)
portability_test(narrow_vectors/clang-23 narrow_vectors ${conda}/clang-23/bin/clang)

# freestanding(NAME TOOL-PREFIX one|several COMMAND)
function(freestanding name prefix count command)
  separate_arguments(command UNIX_COMMAND ${command})
  portability_test(freestanding/${name} freestanding ${prefix} ${count} ${command})
endfunction()
set(x86 x86_64-linux-gnu-)
set(no_avx512 "-DHOTLOOP_NO_AVX512 -DHOTLOOP_NO_VPCLMUL512") # to save time
freestanding(x86-64 ${x86} several "gcc ${no_avx512} -msse4.2")
freestanding(x86-64/kernel ${x86} one "gcc -mgeneral-regs-only")
freestanding(arm64 aarch64-linux-gnu- several "aarch64-linux-gnu-gcc -march=armv8-a+crc+crypto")
freestanding(webassembly llvm- one "clang --target=wasm32")
freestanding(webassembly/clang-23 llvm- several "${conda}/clang-23/bin/clang --target=wasm32 -msimd128 -mcpu=mvp")
freestanding(cortex-m4/clang llvm- one "clang --target=thumbv7em-none-eabi")

set(zig ${conda}/zig/bin/zig)
portability_test(macos/arm64 other_systems ${zig} Darwin aarch64-macos ${arm64_backends})
portability_test(macos/universal other_systems ${zig} Darwin universal "vpclmul512 slice4 armv8-eor3")
portability_test(freebsd/arm64 other_systems ${zig} FreeBSD aarch64-freebsd "armv8-crc slice4")
portability_test(freebsd/x86-64 other_systems ${zig} FreeBSD x86_64-freebsd "sse42 slice4")
portability_test(netbsd/arm64 other_systems ${zig} NetBSD aarch64-netbsd "armv8-crc slice4")
portability_test(clang-cl clang_cl ${command})

set(again gcc-16 clang-9/all clang-23 flags/-O2-march=native-flto flags/clang-Os-march=native
    flags/arm64-Os flags/arm64-O0 flags/arm64-clang flags/arm-armv8 freestanding/webassembly/clang-23
    flags/arm64-lto flags/arm-clang narrow_vectors/clang macos/universal freebsd/x86-64 netbsd/arm64
    freebsd/arm64 freestanding/x86-64)
list(TRANSFORM again PREPEND portability/)
repeats(${again})
