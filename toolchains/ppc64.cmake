# Big-endian POWER, after scripts/setup ppc64.
set(CMAKE_SYSTEM_PROCESSOR ppc64)
set(triplet powerpc64-linux-gnu)
set(qemu qemu-ppc64)
set(debian_packages gcc-powerpc64-linux-gnu libc6-dev-ppc64-cross)

set(test_cpus "power7 slice4" "power8 vpmsum:vpmsum" "power9 vpmsum:vpmsum_power9" "power10 vpmsum")
set(assembler_flags -mpower4 vpmsum=-mpower8 scan_vsx=-mpower8 vpmsum_power9=-mpower9)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
