/* Loads of words, from any address and from aligned ones. */
#ifndef HOTLOOP_KERNELS_LOADS_H
#define HOTLOOP_KERNELS_LOADS_H

#include "target.h"

enum { CACHE_LINE = 64 };

INLINE uint16_t load_le16(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

INLINE uint32_t load_le32(const uint8_t *bytes) {
    uint32_t word;
    copy_bytes(&word, bytes, sizeof word);
    return IS_BIG_ENDIAN ? byte_swap32(word) : word;
}

INLINE uint64_t load_le64(const uint8_t *bytes) {
    uint64_t word;
    copy_bytes(&word, bytes, sizeof word);
    return IS_BIG_ENDIAN ? byte_swap64(word) : word;
}

/* These are for an address that is a multiple of their size. */
INLINE uint64_t load_aligned_native64(const uint8_t *bytes) {
    typedef uint64_t aligned_word OVER_BYTES(8);
    return *(const aligned_word *)(const void *)bytes;
}

#ifndef HAS_LITTLE_ENDIAN_LOADS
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

/* The bytes from here to the next multiple of alignment. */
INLINE size_t bytes_to_align(const void *address, size_t alignment) {
    return -(uintptr_t)address % alignment;
}

#endif
