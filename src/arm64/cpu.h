/* What target.h asks of Arm64, and how each compiler spells its instructions. */
#ifndef HOTLOOP_ARM64_CPU_H
#define HOTLOOP_ARM64_CPU_H

#include "compiler.h"

#define TARGET_IS_ARM64
#define ARCHITECTURE "arm64"
#define BACKEND_LIST "arm64/backends.h"

#ifndef __ARM_NEON
#define FLAGS_FORBID_VECTORS
#endif

/* For Linux, compilers call libgcc, which asks the C library whether the CPU has newer atomics. */
#if defined(__linux__) && !__STDC_HOSTED__ && COMPILER_IS_AT_LEAST(10, 12)
#define INLINES_ATOMICS __attribute__((target("no-outline-atomics")))
#endif

/* Arm's features and CRC instructions. Clang before 16 declares an optional instruction's intrinsic
 * only if a flag asks for it, so these are the builtins, and PMULL is in assembly there. */
#define COMPILER_HAS_PMULL_INTRINSICS COMPILER_IS_AT_LEAST(6, 16)
#ifdef __clang__
#define ARM64_FEATURES(gcc, clang) clang
#define ARM64_CRC(instruction) __builtin_arm_##instruction
#define ARM64_CRC_OF_64_BITS(instruction) __builtin_arm_##instruction##d
#else
#define ARM64_FEATURES(gcc, clang) gcc
#define ARM64_CRC(instruction) __builtin_aarch64_##instruction
#define ARM64_CRC_OF_64_BITS(instruction) __builtin_aarch64_##instruction##x
#endif

#endif
