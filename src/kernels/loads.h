/* Little-endian loads from any address. compiler.h has the aligned ones. */
#ifndef HOTLOOP_KERNELS_LOADS_H
#define HOTLOOP_KERNELS_LOADS_H

#include "compiler.h"

enum { CACHE_LINE = 64 };

INLINE uint16_t load_le16(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

INLINE uint32_t load_le32(const uint8_t *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return IS_BIG_ENDIAN ? byte_swap32(word) : word;
}

INLINE uint64_t load_le64(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return IS_BIG_ENDIAN ? byte_swap64(word) : word;
}

/* The bytes from here to the next multiple of alignment. */
INLINE size_t bytes_to_align(const void *address, size_t alignment) {
    return -(uintptr_t)address % alignment;
}

#endif
