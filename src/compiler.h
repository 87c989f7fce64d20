/* Every builtin, attribute and pragma that the library uses, and every difference between the
 * compilers: GCC and Clang, clang-cl included. */
#ifndef HOTLOOP_COMPILER_H
#define HOTLOOP_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if !defined(__GNUC__) && !defined(__clang__)
#error "hotloop's source needs GCC or Clang. With Visual Studio, use the ClangCL toolset."
#endif

/* The target. Any other architecture gets the portable backend alone. */
#if defined(__x86_64__) && !defined(__ILP32__)
#define TARGET_IS_X86
#elif defined(__AARCH64EL__) && !defined(__ILP32__)
#define TARGET_IS_ARM64
#elif defined(__sparc__) && defined(__LP64__) && defined(__linux__)
#define TARGET_IS_SPARC
#elif defined(__powerpc64__) && (defined(__linux__) || defined(__FreeBSD__))
#define TARGET_IS_POWER
#elif defined(__s390x__) && defined(__linux__)
#define TARGET_IS_S390X
#elif defined(__riscv) && __riscv_xlen == 64 && defined(__linux__)
#define TARGET_IS_RISCV
#endif

#define IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

/* Elsewhere a misaligned load traps, or the compiler gathers the word byte by byte. */
#if defined(__x86_64__) || defined(__i386__) || defined(__ARM_FEATURE_UNALIGNED) ||                \
    defined(__powerpc64__) || defined(__s390x__)
#define MISALIGNED_LOADS_ARE_FAST 1
#else
#define MISALIGNED_LOADS_ARE_FAST 0
#endif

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

/* Whether it ends a use of 256-bit registers with the vzeroupper that keeps a caller's SSE code
 * fast. Where it doesn't, the primitives do. At -O1, which no macro tells from -O2, GCC only does
 * with -fexpensive-optimizations, which the CMake build adds. */
#if defined(__clang__) || (defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__))
#define COMPILER_CLEARS_UPPER_HALVES true
#else
#define COMPILER_CLEARS_UPPER_HALVES false
#endif

/* Under a user's -mavx, GCC vectorizes plain loops, and then leaves vzeroupper out if a call to a
 * function in the same file follows. This goes between the two. */
#if defined(__AVX__) && !defined(__clang__)
#define END_VECTORIZED_LOOP() __builtin_ia32_vzeroupper()
#else
#define END_VECTORIZED_LOOP() ((void)0)
#endif

/* Before BEGIN_ISA, this stops GCC from hoisting instructions until the registers run out. */
#ifdef __clang__
#define KEEP_INSTRUCTION_ORDER
#else
#define KEEP_INSTRUCTION_ORDER PRAGMA(GCC optimize("no-schedule-insns"))
#endif

/* Clang from 14 has crc32 apart from SSE4.2, which implies it unless a flag has said otherwise. */
#if defined(__clang__) && __clang_major__ >= 14
#define ISA_SSE42 "sse4.2,crc32"
#else
#define ISA_SSE42 "sse4.2"
#endif

/* Clang 18 to 21 want 512-bit registers asked for apart from the AVX-512 instructions. */
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 21
#define AND_512_BIT_REGISTERS ",evex512"
#else
#define AND_512_BIT_REGISTERS ""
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

/* The features and multiplies of POWER and s390x. */
#ifdef __clang__
#define POWER8_FEATURES "power8-vector,crypto,direct-move"
#define POWER9_FEATURES POWER8_FEATURES ",power9-vector,isa-v30-instructions"
#define POWER_VPMSUMD __builtin_altivec_crypto_vpmsumd
/* Comparing vectors gives a vector, as in GCC, which Clang 14 warns may change. */
#ifdef __powerpc64__
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wdeprecated-altivec-src-compat"
#endif
#else
#define POWER8_FEATURES "cpu=power8"
#define POWER9_FEATURES "cpu=power9"
#define POWER_VPMSUMD __builtin_crypto_vpmsumd
#if !IS_BIG_ENDIAN
#define POWER9_LOAD_REVERSED(address) __builtin_vsx_ld_elemrev_v16qi(0, address) /* lxvb16x */
#endif
#endif
#define Z13_FEATURES "arch=z13"
#define Z15_FEATURES "arch=z15"

#define COMPILER_HAS_Z15 COMPILER_IS_AT_LEAST(10, 10)
#define COMPILER_HAS_ZBC COMPILER_IS_AT_LEAST(12, 17) /* and an assembler with .option arch */
#define COMPILER_HAS_ZERO_EXTENSIONS COMPILER_IS_AT_LEAST(10, 5) /* _mm256_zextsi128_si256 */
#define COMPILER_HAS_VPCLMUL COMPILER_IS_AT_LEAST(8, 6)

/* In clang-cl before 19, <immintrin.h> leaves out whatever the flags don't enable. */
#if defined(_MSC_VER) && !COMPILER_IS_AT_LEAST(0, 19)
#define IMMINTRIN_FOLLOWS_FLAGS 1
#else
#define IMMINTRIN_FOLLOWS_FLAGS 0
#endif

/* A body takes its variant as constant arguments, which only inlining makes free. */
#define INLINE static inline __attribute__((always_inline, unused))

/* Long loops stay out of line, so that short calls save no registers. */
#define OUT_OF_LINE static __attribute__((noinline, unused))

/* A function that an entry point jumps to. It starts a cache line, because a short call takes about
 * ten cycles, and each line of code that it enters adds one (measured on Zen 3). */
#define KERNEL __attribute__((noinline, aligned(64)))

/* Such an entry point. Its jump takes a cycle longer if it happens to end a cache line (Zen 3). */
#define ENTRY __attribute__((aligned(32)))

/* A name that the library's files share and that it doesn't export. */
#ifdef _WIN32
#define INTERNAL extern
#else
#define INTERNAL extern __attribute__((visibility("hidden")))
#endif

#define IS_CONSTANT(value) __builtin_constant_p(value)
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* Unrolling a loop of constant length is what keeps its arrays in registers. */
#if defined(__clang__)
/* Where Clang has already reshaped a loop it warns, which would stop a user's -Werror build. */
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED PRAGMA(unroll)
#define UNROLLED_BY(times) PRAGMA(unroll times)
#elif __GNUC__ >= 8
#define UNROLLED PRAGMA(GCC unroll 16)
#define UNROLLED_BY(times) PRAGMA(GCC unroll times)
#else
#define UNROLLED
#define UNROLLED_BY(times)
#endif
#define NOT_UNROLLED UNROLLED_BY(1)

/* For typedefs: a vector of the element type, and a type through which any bytes may be read. */
#define VECTOR_OF(bytes) __attribute__((vector_size(bytes)))
#define OVER_BYTES(alignment) __attribute__((may_alias, aligned(alignment)))

/* A vector of that type, with its elements in the order of the indexes. */
#ifdef __clang__
#define SHUFFLED(type, vector, ...) __builtin_shufflevector(vector, vector, __VA_ARGS__)
#else
#define SHUFFLED(type, vector, ...) __builtin_shuffle(vector, (type){__VA_ARGS__})
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* 1 if `flag` is a macro defined as 1, else 0. Unlike `defined`, it also works outside #if: only
 * the value 1 expands to an extra comma, which moves the 1 into second place. */
#define IS_SET(flag) IS_SET_TO(flag)
#define IS_SET_TO(value) SECOND_OF(COMMA_IF_##value 1, 0, 0)
#define COMMA_IF_1 0,
#define SECOND_OF(...) SECOND_ARGUMENT(__VA_ARGS__)
#define SECOND_ARGUMENT(first, second, ...) second

/* These are macros because GCC on s390x inlines no function from before BEGIN_ISA. */
#define byte_swap32(word) __builtin_bswap32(word)
#define trailing_zeros(word) ((size_t)__builtin_ctzll(word)) /* of a word that isn't 0 */
#define leading_zeros(word) ((size_t)__builtin_clzll(word))
#define prefetch(address) __builtin_prefetch(address) /* a hint that never faults */

#if defined(TARGET_IS_RISCV) && !defined(__riscv_zbb) && !defined(__clang__)
/* GCC's builtin would be a call. */
INLINE uint64_t byte_swap64(uint64_t word) {
    const uint64_t even_bytes = UINT64_MAX / 0x101, even_pairs = UINT64_MAX / 0x10001;
    word = (word & even_bytes) << 8 | (word >> 8 & even_bytes);
    word = (word & even_pairs) << 16 | (word >> 16 & even_pairs);
    return word << 32 | word >> 32;
}
#else
#define byte_swap64(word) __builtin_bswap64(word)
#endif

/* Makes the compiler forget what it knows of an integer variable. */
#define HIDE_VALUE(variable) __asm__("" : "+r"(variable))

/* Has a value computed by this point. On x86 GCC would put all of a loop's CRC steps before its
 * multiplies, and such a burst fills one port's queue while the other idles. */
#if defined(TARGET_IS_X86) && !defined(__clang__)
#define COMPUTE_NOW(value) __asm__ volatile("" : : "X"(value))
#else
#define COMPUTE_NOW(value) ((void)0)
#endif

/* In a loop, this stops GCC at -O3 from splitting its independent halves into two loops. */
#define KEEP_LOOP_WHOLE() __asm__ volatile("")

/* Loads from an address that is a multiple of their size. */
INLINE uint64_t load_aligned_native64(const uint8_t *bytes) {
    typedef uint64_t aligned_word OVER_BYTES(8);
    return *(const aligned_word *)(const void *)bytes;
}

#ifdef TARGET_IS_SPARC
/* Address space 0x88 is memory in little-endian order; GCC's byte swap would be a call. The unused
 * "m" operands tell the compiler what is read. */
INLINE uint32_t load_aligned_le32(const uint8_t *bytes) {
    uint32_t word;
    __asm__("lduwa [%1] 0x88, %0" : "=r"(word) : "r"(bytes), "m"(*(const uint8_t(*)[4])bytes));
    return word;
}

INLINE uint64_t load_aligned_le64(const uint8_t *bytes) {
    uint64_t word;
    __asm__("ldxa [%1] 0x88, %0" : "=r"(word) : "r"(bytes), "m"(*(const uint8_t(*)[8])bytes));
    return word;
}
#else
INLINE uint32_t load_aligned_le32(const uint8_t *bytes) {
    typedef uint32_t aligned_word OVER_BYTES(4);
    const uint32_t word = *(const aligned_word *)(const void *)bytes;
    return IS_BIG_ENDIAN ? byte_swap32(word) : word;
}

INLINE uint64_t load_aligned_le64(const uint8_t *bytes) {
    const uint64_t word = load_aligned_native64(bytes);
    return IS_BIG_ENDIAN ? byte_swap64(word) : word;
}
#endif

#endif
