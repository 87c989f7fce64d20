# Arm64 on a system that can't tell what the CPU has, so that the flags decide. It is Linux with its
# name hidden from the source, after scripts/setup arm64.
include(${CMAKE_CURRENT_LIST_DIR}/aarch64.cmake)
set(CMAKE_C_FLAGS_INIT "-U__linux__ -march=armv8-a+crc+crypto")
