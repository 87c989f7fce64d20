# IBM Z, after scripts/setup s390x.
set(CMAKE_SYSTEM_PROCESSOR s390x)
set(triplet s390x-linux-gnu)
set(qemu qemu-s390x)
set(debian_packages gcc-s390x-linux-gnu libc6-dev-s390x-cross)

set(test_cpus "qemu,vx=off,vxeh=off slice4" "qemu vgfm:vgfm" "max vgfm:vgfm_z15 10")
set(assembler_flags -march=z196 vgfm=-march=z13 scan_vx=-march=z13 vgfm_z15=-march=z15)

include(${CMAKE_CURRENT_LIST_DIR}/debian-cross.cmake)
