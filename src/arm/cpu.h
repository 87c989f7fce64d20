/* What target.h asks of 32-bit Arm, and how each compiler spells its instructions. */
#ifndef HOTLOOP_ARM_CPU_H
#define HOTLOOP_ARM_CPU_H

#include "compiler.h"

#define TARGET_IS_ARM
#define ARCHITECTURE "arm"
#define BACKEND_LIST "arm/backends.h"

#ifdef __ARM_NEON
#define BASELINE_LANE_BYTES 16
#define BASELINE_LANE_REGISTER "w"
#endif

/* Clang can only use NEON if a flag asks for it. */
#if defined(__clang__) && !defined(__ARM_NEON)
#define COMPILER_HAS_NEON 0
#else
#define COMPILER_HAS_NEON 1
#endif

/* GCC's "arch" and "fpu" replace the flags' own, and it inlines nothing into a function that has
 * lost some of those. So each of these names at least what the flags do. */
#if defined(__clang__)
#define ISA_NEON "neon"
#define ISA_CRC "armv8-a,crc"
#define ISA_PMULL "armv8-a,crc,aes"
#elif __ARM_ARCH >= 8
#define ISA_NEON "+simd"
#define ISA_CRC "+crc+simd"
#define ISA_PMULL "+crc+crypto"
#else
#ifdef __ARM_FEATURE_FMA
#define ISA_NEON "fpu=neon-vfpv4"
#elif __ARM_FP & 2
#define ISA_NEON "fpu=neon-fp16"
#else
#define ISA_NEON "fpu=neon"
#endif
#define ISA_CRC "arch=armv8-a+crc,fpu=neon-fp-armv8"
#define ISA_PMULL "arch=armv8-a+crc,fpu=crypto-neon-fp-armv8"
#endif

#endif
