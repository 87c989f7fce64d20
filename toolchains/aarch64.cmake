# After scripts/setup arm64.
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(triplet aarch64-linux-gnu)
set(qemu qemu-aarch64)

# cpu_features and Criterion for arm64, with the C library that they run on.
get_filename_component(target_root ${CMAKE_CURRENT_LIST_DIR}/../.deps/${triplet} ABSOLUTE)
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-Wl,-rpath-link,\"${target_root}/usr/lib/${triplet}:${target_root}/lib/${triplet}\"")

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
