/* The portable backend's scans: a word at a time, and an element at a time on less than a word. */
#define SCAN_PRIMITIVES "kernels/plain/word_scan.h"
#define CHUNK_BYTES 8

#include "kernels/scan.h"

INLINE size_t hotloop_single_trimmed_size(const uint8_t *bytes, size_t size, uint8_t pad) {
    while (size > 0 && bytes[size - 1] == pad) {
        size--;
    }
    return size;
}

/* Less than a chunk is at most one element. */
INLINE size_t hotloop_single_find_masked32(const void *words, size_t count, uint32_t mask,
                                           uint32_t want) {
    uint32_t word;
    if (count == 0) {
        return 0;
    }
    copy_bytes(&word, words, sizeof word);
    return (word & mask) != want;
}

INLINE size_t hotloop_single_find_in_set(const uint8_t *bytes, size_t size,
                                         const hotloop_byteset *set) {
    size_t offset = 0;
    while (offset < size && !set->contains[bytes[offset]]) {
        offset++;
    }
    return offset;
}

DEFINE_SCAN_KERNELS(word, single)
