/* Little-endian loads from any address. */
#ifndef HOTLOOP_GENERIC_LOADS_H
#define HOTLOOP_GENERIC_LOADS_H

#include "compiler.h"

#include <string.h>

#define IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

INLINE uint16_t load_le16(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

INLINE uint32_t load_le32(const uint8_t *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return IS_BIG_ENDIAN ? __builtin_bswap32(word) : word;
}

INLINE uint64_t load_le64(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return IS_BIG_ENDIAN ? __builtin_bswap64(word) : word;
}

/* The bytes from here to the next multiple of alignment. */
INLINE size_t bytes_to_align(const void *address, size_t alignment) {
    return -(uintptr_t)address % alignment;
}

#endif
