/* The builtins, attributes and pragmas that are the same on every CPU, spelled for GCC and Clang,
 * clang-cl included. What belongs to one architecture is in that folder's cpu.h. */
#ifndef HOTLOOP_COMPILER_H
#define HOTLOOP_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if !defined(__GNUC__) && !defined(__clang__)
#error "hotloop's source needs GCC or Clang. With Visual Studio, use the ClangCL toolset."
#endif

#if __SIZEOF_INT__ < 4 || __SIZEOF_SIZE_T__ < 4
#error "hotloop needs an int and a size_t of at least 32 bits, which 8-bit and 16-bit CPUs lack."
#endif

#define IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

/* Whether the compiler is at least that version of GCC, or that version of Clang. */
#ifdef __clang__
#define COMPILER_IS_AT_LEAST(gcc, clang) (__clang_major__ >= (clang))
#else
#define COMPILER_IS_AT_LEAST(gcc, clang) (__GNUC__ >= (gcc))
#endif

#define PRAGMA(text) _Pragma(#text)

/* The functions between BEGIN_ISA("features") and END_ISA may use those instructions, so no file
 * needs a flag. Include the compiler's own headers first: Clang would retarget them too. */
#ifdef __clang__
#define BEGIN_ISA(features)                                                                        \
    PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define END_ISA PRAGMA(clang attribute pop)
#else
#define BEGIN_ISA(features) PRAGMA(GCC push_options) PRAGMA(GCC target(features))
#define END_ISA PRAGMA(GCC pop_options)
#endif

/* Before BEGIN_ISA, this stops GCC from hoisting instructions until the registers run out. */
#ifdef __clang__
#define KEEP_INSTRUCTION_ORDER
#else
#define KEEP_INSTRUCTION_ORDER PRAGMA(GCC optimize("no-schedule-insns"))
#endif

/* A body takes its variant as constant arguments, which only inlining makes free. */
#define INLINE static inline __attribute__((always_inline, unused))

/* Long loops stay out of line, so that short calls save no registers. One that nothing calls must
 * not be compiled, which without optimization takes `inline`. */
#ifdef __OPTIMIZE__
#define OUT_OF_LINE static __attribute__((noinline, unused))
#else
#define OUT_OF_LINE static inline __attribute__((unused))
#endif

/* Of two functions with the same code, GCC would make one a jump to the other. */
#ifdef __clang__
#define NEVER_MERGED
#else
#define NEVER_MERGED __attribute__((no_icf))
#endif

#ifdef __OPTIMIZE_SIZE__
#define CODE_ALIGNED_TO(bytes)
#else
#define CODE_ALIGNED_TO(bytes) __attribute__((aligned(bytes)))
#endif

/* A function that an entry point jumps to. It starts a cache line, because a short call takes about
 * ten cycles, and each line of code that it enters adds one (measured on Zen 3). */
#define KERNEL ALIGNS_STACK NEVER_MERGED CODE_ALIGNED_TO(64) __attribute__((noinline))

/* Such an entry point. Its jump takes a cycle longer if it happens to end a cache line (Zen 3). */
#define ENTRY CODE_ALIGNED_TO(32)

/* A name that the library's files share and that it doesn't export. */
#ifdef _WIN32
#define INTERNAL extern
#else
#define INTERNAL extern __attribute__((visibility("hidden")))
#endif

#define UNREACHABLE() __builtin_trap()
#define IS_CONSTANT(value) __builtin_constant_p(value)
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* Unrolling a loop of constant length is what keeps its arrays in registers. */
#if defined(__clang__)
/* Where Clang has already reshaped a loop it warns, which would stop a user's -Werror build. */
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED PRAGMA(clang loop unroll(full))
#define UNROLLED_FULLY PRAGMA(clang loop unroll(full))
#define UNROLLED_BY(times) PRAGMA(unroll times)
#elif __GNUC__ >= 8
#define UNROLLED PRAGMA(GCC unroll 16)
#define UNROLLED_FULLY PRAGMA(GCC unroll 48)
#define UNROLLED_BY(times) PRAGMA(GCC unroll times)
#else
#define UNROLLED
#define UNROLLED_FULLY
#define UNROLLED_BY(times)
#endif
#define NOT_UNROLLED UNROLLED_BY(1)
#define UNROLLED_MAX 48 /* for UNROLLED_FULLY */

/* For typedefs: a vector of the element type, and a type through which any bytes may be read. */
#define VECTOR_OF(bytes) __attribute__((vector_size(bytes)))
#define OVER_BYTES(alignment) __attribute__((may_alias, aligned(alignment)))

/* A vector of that type, with its elements in the order of the indexes. */
#ifdef __clang__
#define SHUFFLED(type, vector, ...) __builtin_shufflevector(vector, vector, __VA_ARGS__)
#else
#define SHUFFLED(type, vector, ...) __builtin_shuffle(vector, (type){__VA_ARGS__})
#endif

/* One token from two, after expanding both. */
#define PASTE(left, right) PASTE_EXPANDED(left, right)
#define PASTE_EXPANDED(left, right) left##right

/* A macro of arguments that are expanded first, even if it pastes them. */
#define CALL(macro, ...) macro(__VA_ARGS__)

/* The items of a list in parentheses, as in UNPACK (a, b). */
#define UNPACK(...) __VA_ARGS__

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* 1 if `flag` is a macro defined as 1, else 0. Unlike `defined`, it also works outside #if: only
 * the value 1 expands to an extra comma, which moves the 1 into second place. */
#define IS_SET(flag) IS_SET_TO(flag)
#define IS_SET_TO(value) SECOND_OF(COMMA_IF_##value 1, 0, 0)
#define COMMA_IF_1 0,
#define SECOND_OF(...) SECOND_ARGUMENT(__VA_ARGS__)
#define SECOND_ARGUMENT(first, second, ...) second

/* memcpy and memset, without <string.h>, which a freestanding build lacks. There their plain names
 * would also be calls, even to load one word. */
#define copy_bytes(to, from, size) __builtin_memcpy(to, from, size)
#define fill_bytes(to, byte, size) __builtin_memset(to, byte, size)

/* These are macros because GCC on s390x inlines no function from before BEGIN_ISA. */
#define byte_swap32(word) __builtin_bswap32(word)
#if UINTPTR_MAX > UINT32_MAX
#define trailing_zeros(word) ((size_t)__builtin_ctzll(word)) /* of a word that isn't 0 */
#else
/* GCC's builtin would be a call. */
#define trailing_zeros(word)                                                                       \
    ((size_t)((uint32_t)(word) != 0 ? __builtin_ctz((uint32_t)(word))                              \
                                    : 32 + __builtin_ctz((uint32_t)((word) >> 32))))
#endif
#define leading_zeros(word) ((size_t)__builtin_clzll(word))
#define prefetch(address) __builtin_prefetch(address) /* a hint that never faults */

/* Makes the compiler forget what it knows of an integer variable. */
#define HIDE_VALUE(variable) __asm__("" : "+r"(variable))

/* What was stored before this is loaded again after it, and not kept in a register as well. */
#define KEEP_IN_MEMORY() __asm__ volatile("" ::: "memory")

#endif
