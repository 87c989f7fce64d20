# After scripts/setup arm64.
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(triplet aarch64-linux-gnu)
set(qemu qemu-aarch64)
set(debian_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross)

# Only QEMU 7 runs a CPU with CRC32 and no PMULL.
set(test_cpus "max,neon=off,vfp=off armv8-crc 7" "cortex-a53 armv8-pmull:armv8_in_order"
              "neoverse-n1 armv8-pmull:armv8_pmull" "max armv8-eor3")
set(assembler_flags -march=armv8-a crc32=-march=armv8-a+crc+nosimd pmull=-march=armv8-a+crc+aes
                    in_order=-march=armv8-a+crc+aes eor3=-march=armv8.2-a+crc+aes+sha3)

# cpu_features and Criterion for arm64, with the C library that they run on.
get_filename_component(target_root ${CMAKE_CURRENT_LIST_DIR}/../.deps/${triplet} ABSOLUTE)
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-Wl,-rpath-link,\"${target_root}/usr/lib/${triplet}:${target_root}/lib/${triplet}\"")

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
