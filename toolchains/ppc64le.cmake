# Little-endian POWER, after scripts/setup ppc64le.
set(CMAKE_SYSTEM_PROCESSOR ppc64le)
set(triplet powerpc64le-linux-gnu)
set(qemu qemu-ppc64le)
set(debian_packages gcc-powerpc64le-linux-gnu libc6-dev-ppc64el-cross)

set(test_cpus "power8 vpmsum:vpmsum" "power9 vpmsum:vpmsum_power9" "power10 vpmsum")
set(assembler_flags -mpower8 vpmsum_power9=-mpower9)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
