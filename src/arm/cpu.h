/* What target.h asks of 32-bit Arm, and how each compiler spells its instructions. */
#ifndef HOTLOOP_ARM_CPU_H
#define HOTLOOP_ARM_CPU_H

#include "compiler.h"

#define TARGET_IS_ARM
#define ARCHITECTURE "arm"
#define BACKEND_LIST "arm/backends.h"

/* Clang can only use NEON if a flag asks for it. */
#if defined(__clang__) && !defined(__ARM_NEON)
#define FLAGS_FORBID_VECTORS
#define LEFT_OUT_BECAUSE "Clang needs -mfpu=neon"
#endif

/* GCC's "arch" and "fpu" replace the flags' own, and it inlines nothing into a function that has
 * lost some of those. So each of these names at least what the flags do. No compiler makes up a CRC
 * or a PMULL, so one set serves both backends. */
#if defined(__clang__)
#define ISA_ARMV8 "armv8-a,crc,aes"
#elif __ARM_ARCH < 8
#define ISA_ARMV8 "arch=armv8-a+crc,fpu=crypto-neon-fp-armv8"
#elif !defined(__ARM_FEATURE_CRC32)
#define ISA_ARMV8 "+crc,fpu=crypto-neon-fp-armv8"
#else
#define ISA_ARMV8 "fpu=crypto-neon-fp-armv8"
#endif

#if defined(__clang__)
#define ISA_NEON "neon"
#elif __ARM_ARCH >= 8
#define ISA_NEON ISA_ARMV8
#elif defined(__ARM_FEATURE_FMA)
#define ISA_NEON "fpu=neon-vfpv4"
#elif __ARM_FP & 2 /* half precision */
#define ISA_NEON "fpu=neon-fp16"
#else
#define ISA_NEON "fpu=neon"
#endif

#endif
