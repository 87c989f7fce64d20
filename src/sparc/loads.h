/* Aligned loads. Address space 0x88 is memory in little-endian order; a byte swap would be a call
 * into libgcc. The unused "m" operands tell the compiler what is read. */
#ifndef HOTLOOP_SPARC_LOADS_H
#define HOTLOOP_SPARC_LOADS_H

#include "compiler.h"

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

INLINE uint64_t load_aligned_be64(const uint8_t *bytes) {
    typedef uint64_t aligned_word __attribute__((may_alias));
    return *(const aligned_word *)(const void *)bytes;
}

#endif
