/* Picks the target's folder, whose cpu.h names itself and its list of backends. The rest are the
 * defaults for what a cpu.h leaves out. A target with no folder gets the portable backend alone.
 *
 * A cpu.h that can't build some backend gives the reason as LEFT_OUT_BECAUSE, which is printed. */
#ifndef HOTLOOP_TARGET_H
#define HOTLOOP_TARGET_H

#include "compiler.h"

/* The systems that most probes ask. Only their C library can, so -ffreestanding counts as none. */
#define IS_LINUX (__STDC_HOSTED__ && IS_SET(__linux__))
#if __STDC_HOSTED__ && defined(__FreeBSD__)
#define IS_FREEBSD 1
#else
#define IS_FREEBSD 0
#endif

#if __STDC_HOSTED__ && (defined(__unix__) || defined(__APPLE__) || defined(_WIN32))
#define HAS_SYSTEM 1
#else
#define HAS_SYSTEM 0
#endif

/* Arm64 comes first, because Windows' Arm64EC also defines __x86_64__. */
#if defined(__AARCH64EL__) && !defined(__ILP32__)
#include "arm64/cpu.h"
#elif (defined(__x86_64__) && !defined(__ILP32__)) || defined(__i386__)
#include "x86/cpu.h"
#elif defined(__ARMEL__) && defined(__ARM_FP) && __ARM_ARCH_PROFILE != 'M' &&                      \
    (IS_LINUX || IS_FREEBSD)
#include "arm/cpu.h"
#elif defined(__loongarch_lp64) && IS_LINUX
#include "loongarch/cpu.h"
#elif defined(__sparc__) && defined(__LP64__) && IS_LINUX
#include "sparc/cpu.h"
#elif defined(__powerpc64__) && (IS_LINUX || IS_FREEBSD)
#include "power/cpu.h"
#elif defined(__s390x__) && IS_LINUX
#include "s390x/cpu.h"
#elif defined(__riscv) && __riscv_xlen == 64 && IS_LINUX
#include "riscv/cpu.h"
#elif defined(__wasm__)
#include "wasm/cpu.h"
#else
#define ARCHITECTURE "generic"
#endif

#ifndef FLAGS_FORBID_VECTORS
#define FLAGS_ALLOW_VECTORS 1
#else
#define FLAGS_ALLOW_VECTORS 0
#ifndef LEFT_OUT_BECAUSE
#define LEFT_OUT_BECAUSE "the flags forbid vector registers"
#endif
#endif

/* Elsewhere a misaligned load traps, or the compiler gathers the word byte by byte. */
#ifndef MISALIGNED_LOADS_ARE_FAST
#if defined(__x86_64__) || defined(__i386__) || defined(__ARM_FEATURE_UNALIGNED)
#define MISALIGNED_LOADS_ARE_FAST 1
#else
#define MISALIGNED_LOADS_ARE_FAST 0
#endif
#endif

/* Has a value computed by this point, where the order of instructions matters. */
#ifndef COMPUTE_NOW
#define COMPUTE_NOW(value) ((void)0)
#endif

/* Keeps a 64-bit variable from being gathered with others into a vector wider than the backend's.
 */
#ifndef KEEP_SCALAR
#define KEEP_SCALAR(variable) ((void)0)
#endif

/* On each kernel that other files call, where a caller's stack may not be aligned for vectors. */
#ifndef ALIGNS_STACK
#define ALIGNS_STACK
#endif

/* On a function with an atomic operation, where the compiler would call a library for that. */
#ifndef INLINES_ATOMICS
#define INLINES_ATOMICS
#endif

/* The widest registers that XOR on every CPU of the target, and their constraint in assembly. */
#ifndef BASELINE_CHUNK_BYTES
#ifdef __SSE2__
#define BASELINE_CHUNK_BYTES 16
#define BASELINE_CHUNK_REGISTER "x"
#elif defined(__ARM_NEON)
#define BASELINE_CHUNK_BYTES 16
#define BASELINE_CHUNK_REGISTER "w"
#else
#define BASELINE_CHUNK_BYTES 8
#define BASELINE_CHUNK_REGISTER "r"
#endif
#endif

#ifndef byte_swap64
#define byte_swap64(word) __builtin_bswap64(word)
#endif

#endif
