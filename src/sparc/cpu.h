/* What target.h asks of SPARC, and how each compiler spells its instructions. */
#ifndef HOTLOOP_SPARC_CPU_H
#define HOTLOOP_SPARC_CPU_H

#include "compiler.h"

#define TARGET_IS_SPARC
#define ARCHITECTURE "sparc"
#define BACKEND_LIST "sparc/backends.h"

/* On SPARC a source file can't set its own ISA. The build gives the assembler -Av9d, and says so
 * with this macro. */
#define COMPILER_HAS_VIS3 IS_SET(HOTLOOP_ASSEMBLER_HAS_VIS3)
#if !COMPILER_HAS_VIS3
#define LEFT_OUT_BECAUSE "it needs -Wa,-Av9d -DHOTLOOP_ASSEMBLER_HAS_VIS3"
#endif

/* Address space 0x88 is memory in little-endian order; GCC's byte swap would be a call. The unused
 * "m" operands tell the compiler what is read. */
#define HAS_LITTLE_ENDIAN_LOADS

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

#endif
