/* What target.h asks of x86, and how each compiler spells its instructions. */
#ifndef HOTLOOP_X86_CPU_H
#define HOTLOOP_X86_CPU_H

#include "compiler.h"

#define TARGET_IS_X86
#define ARCHITECTURE "x86"
#define BACKEND_LIST "x86/backends.h"
#define MISALIGNED_LOADS_ARE_FAST 1

/* 32-bit code has 8 registers of each kind, and a crc32 of at most 4 bytes. It gets the backends up
 * to pclmul, without AVX. */
#ifdef __x86_64__
#define IS_X86_64 1
#else
#define IS_X86_64 0
/* Older code, and other languages, align the stack to only 4 bytes. */
#define ALIGNS_STACK __attribute__((force_align_arg_pointer))
#endif

#if IS_X86_64 && !defined(__SSE2__)
#define FLAGS_FORBID_VECTORS
#endif

/* GCC would put all of a loop's CRC steps before its multiplies, and such a burst fills one port's
 * queue while the other idles. */
#ifndef __clang__
#define COMPUTE_NOW(value) __asm__ volatile("" : : "X"(value))
#endif

#if defined(__clang__) && IS_X86_64
#define KEEP_SCALAR(variable) HIDE_VALUE(variable)
#endif

/* Clang before 10 checks the size of an assembly operand against the flags, not BEGIN_ISA. */
#if COMPILER_IS_AT_LEAST(0, 10)
#define COMPUTE_CHUNK_NOW(value) __asm__ volatile("" : : "v"(value))
#else
#define COMPUTE_CHUNK_NOW(value) ((void)0)
#endif

/* For AVX-512. Given the choice, GCC would put the sum in another register, and a ring of 32 has
 * none. */
#ifndef __clang__
#define XOR_IN_PLACE(sum, term)                                                                    \
    __asm__ volatile("vpxorq {%1, %0, %0|%0, %0, %1}" : "+v"(sum) : "vm"(term))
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

#define COMPILER_HAS_ZERO_EXTENSIONS COMPILER_IS_AT_LEAST(10, 5) /* _mm256_zextsi128_si256 */
#define COMPILER_HAS_VPCLMUL COMPILER_IS_AT_LEAST(8, 6)

/* In clang-cl before 19, <immintrin.h> leaves out whatever the flags don't enable. */
#if defined(_MSC_VER) && !COMPILER_IS_AT_LEAST(0, 19)
#define IMMINTRIN_FOLLOWS_FLAGS 1
#else
#define IMMINTRIN_FOLLOWS_FLAGS 0
#endif

/* Whether the compiler ends a use of 256-bit registers with the vzeroupper that keeps a caller's
 * SSE code fast. Where it doesn't, the primitives do. At -O1, which no macro tells from -O2, GCC
 * only does with -fexpensive-optimizations, which the CMake build adds. */
#if defined(__clang__) || (defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__))
#define COMPILER_CLEARS_UPPER_HALVES true
#else
#define COMPILER_CLEARS_UPPER_HALVES false
#endif

#endif
