/* The scans on any CPU, with a 64-bit word as the chunk. An element's flag is its top bit. */
#include "byteset.h"
#include "generic/loads.h"

#define SCAN(name) hotloop_word_##name
#define SHORTER(name) plain_##name

typedef uint64_t chunk;

#if defined(__x86_64__) || defined(__i386__) || defined(__aarch64__)
enum { CHUNK_BYTES = 8, CHUNK_ALIGNMENT = 1 };
#else
enum { CHUNK_BYTES = 8, CHUNK_ALIGNMENT = 8 };
#endif

static const uint64_t TOP8 = EVERY_BYTE << 7, TOP32 = UINT64_C(1) << 63 | UINT64_C(1) << 31;

/* A strict CPU gathers the word byte by byte unless it is told that the address is aligned. */
INLINE chunk chunk_load(const uint8_t *bytes) {
    typedef uint64_t aligned_word __attribute__((may_alias));
    if (CHUNK_ALIGNMENT > 1 && bytes_to_align(bytes, CHUNK_ALIGNMENT) == 0) {
        return *(const aligned_word *)(const void *)bytes;
    }
    chunk word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

#define chunk_repeat(word) (word)
#define chunk_repeat8(byte) (EVERY_BYTE * (byte))
#define chunk_and(a, b) ((a) & (b))
#define chunk_or(a, b) ((a) | (b))

/* Adding ones to an element's low bits carries into its top bit unless they were all 0. */
INLINE chunk zero_elements(chunk word, uint64_t tops) {
    return ~(((word & ~tops) + ~tops) | word) & tops;
}

#define chunk_equal8(a, b) zero_elements((a) ^ (b), TOP8)
#define chunk_equal32(a, b) zero_elements((a) ^ (b), TOP32)

/* The top bits decide if they differ; otherwise the borrow out of the low seven does. */
INLINE chunk chunk_at_most8(chunk a, chunk b) {
    const uint64_t no_borrow = (b | TOP8) - (a & ~TOP8);
    return ((~a & b) | (~(a ^ b) & no_borrow)) & TOP8;
}

#define flagged(flags) (flags)
#define unflagged(flags) ((flags) ^ TOP8)

INLINE size_t first_in(uint64_t mask) {
    return (size_t)(IS_BIG_ENDIAN ? __builtin_clzll(mask) : __builtin_ctzll(mask)) / 8;
}

INLINE size_t last_in(uint64_t mask) {
    return 7 - (size_t)(IS_BIG_ENDIAN ? __builtin_ctzll(mask) : __builtin_clzll(mask)) / 8;
}

INLINE size_t plain_trimmed_size(const uint8_t *bytes, size_t size, uint8_t pad) {
    while (size > 0 && bytes[size - 1] == pad) {
        size--;
    }
    return size;
}

/* Less than a chunk is at most one word. */
INLINE size_t plain_find_masked32(const void *words, size_t count, uint32_t mask, uint32_t want) {
    uint32_t word;
    if (count == 0) {
        return 0;
    }
    memcpy(&word, words, sizeof word);
    return (word & mask) != want;
}

INLINE size_t plain_find_in_set(const uint8_t *bytes, size_t size, const hotloop_byteset *set) {
    size_t offset = 0;
    while (offset < size && !set->contains[bytes[offset]]) {
        offset++;
    }
    return offset;
}

#include "generic/scan.inc"
