/* What target.h asks of POWER, and how each compiler spells its instructions. */
#ifndef HOTLOOP_POWER_CPU_H
#define HOTLOOP_POWER_CPU_H

#include "compiler.h"

#define TARGET_IS_POWER
#define ARCHITECTURE "power"
#define BACKEND_LIST "power/backends.h"
#define MISALIGNED_LOADS_ARE_FAST 1

#if defined(_SOFT_FLOAT) || (defined(_ARCH_PWR7) && !defined(__VSX__))
#define FLAGS_FORBID_VECTORS
#endif

#ifdef __VSX__
#define BASELINE_CHUNK_BYTES 16
#define BASELINE_CHUNK_REGISTER "wa"
#endif

/* The features and multiplies of POWER8 and POWER9. */
#ifdef __clang__
#define POWER8_FEATURES "power8-vector,crypto,direct-move"
#define POWER9_FEATURES POWER8_FEATURES ",power9-vector,isa-v30-instructions"
#define POWER_VPMSUMD __builtin_altivec_crypto_vpmsumd
#define COMPILER_HAS_INDEXED_SUFFIX 0
/* Comparing vectors gives a vector, as in GCC, which Clang 14 warns may change. */
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wdeprecated-altivec-src-compat"
#else
#define POWER8_FEATURES "cpu=power8"
#define POWER9_FEATURES "cpu=power9"
#define POWER_VPMSUMD __builtin_crypto_vpmsumd
#define COMPILER_HAS_INDEXED_SUFFIX 1 /* %X in assembly, which turns lxv into lxvx as needed */
#if !IS_BIG_ENDIAN
#define POWER9_LOAD_REVERSED(address) __builtin_vsx_ld_elemrev_v16qi(0, address) /* lxvb16x */
#endif
#endif

#endif
