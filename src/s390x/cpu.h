/* What target.h asks of s390x, and how each compiler spells its instructions. */
#ifndef HOTLOOP_S390X_CPU_H
#define HOTLOOP_S390X_CPU_H

#include "compiler.h"

#define TARGET_IS_S390X
#define ARCHITECTURE "s390x"
#define BACKEND_LIST "s390x/backends.h"
#define MISALIGNED_LOADS_ARE_FAST 1

#if __ARCH__ >= 11 /* z13 */ && !defined(__VX__)
#define FLAGS_FORBID_VECTORS
#endif

#ifdef __VX__
#define BASELINE_CHUNK_BYTES 16
#define BASELINE_CHUNK_REGISTER "v"
#endif

#define Z13_FEATURES "arch=z13"
#define Z15_FEATURES "arch=z15"
#define COMPILER_HAS_Z15 COMPILER_IS_AT_LEAST(10, 10)

#endif
