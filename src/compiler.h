/* What the kernels ask of GCC and Clang. */
#ifndef HOTLOOP_COMPILER_H
#define HOTLOOP_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A body takes its variant as constant arguments, which only inlining makes free. */
#define INLINE static inline __attribute__((always_inline, unused))

/* Long loops stay out of line, so that short calls save no registers. */
#define OUT_OF_LINE static __attribute__((noinline))

/* A short call takes about ten cycles, and each cache line of code that it enters adds one. */
#define LINE_ALIGNED __attribute__((aligned(64)))

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* Unrolling a loop of constant length is what keeps its arrays in registers. */
#ifdef __clang__
#define UNROLLED _Pragma("unroll")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif
#define NOT_UNROLLED _Pragma("GCC unroll 1")

/* On a declaration, this spares position-independent code a trip through the GOT. */
#define INTERNAL extern __attribute__((visibility("hidden")))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
