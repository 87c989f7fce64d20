/* Short inputs by one chain of CRC instructions, each of which waits for the one before.
 * States stay in 64 bits, as crc_u64 has them: narrowing one can cost an exit another jump. */
#ifndef HOTLOOP_KERNELS_CHAIN_H
#define HOTLOOP_KERNELS_CHAIN_H

#include "kernels/contract/instruction.h"
#include "kernels/loads.h"

LIMIT(CHAIN_WORD_MIN, 8, "chain_bytes takes up to 7 bytes");
LIMIT(8, CHAIN_WORD_MIN, "short_chain loads a word");
LIMIT(SHORT_CHAIN_MAX, 23, "short_chain takes up to two words and 7 bytes");

/* For less than a word. */
INLINE uint64_t chain_bytes(uint64_t state, const uint8_t *data, size_t size, enum family family) {
    if (LIKELY(size & 4)) {
        state = crc_u32((uint32_t)state, load_le32(data), family);
        data += 4;
    }
    if (LIKELY(size & 2)) {
        state = crc_u16((uint32_t)state, load_le16(data), family);
        data += 2;
    }
    return LIKELY(size & 1) ? crc_u8((uint32_t)state, *data, family) : state;
}

/* The last size % 8 bytes of at least a word, in one step. Leading zeros don't change state 0, so
 * for a rest m of b bits the new state is crc_u64(0, (m + state) << (64 - b)) + (state >> b). */
INLINE uint64_t chain_odd_bytes(uint64_t state, const uint8_t *data, size_t size,
                                enum family family) {
    if (UNLIKELY(size % 8 == 0)) {
        return state;
    }
    const unsigned bits = 8 * (unsigned)(size % 8), rest = -bits % 64;
    const uint64_t odd = load_le64(data + size - 8) >> rest;
    return crc_u64(0, (odd ^ state) << rest, family) ^ state >> bits % 64;
}

/* For up to SHORT_CHAIN_MAX bytes. Most records are such, and run here with one jump or none. */
INLINE uint64_t short_chain(uint64_t state, const uint8_t *data, size_t size, enum family family) {
    if (UNLIKELY(size < CHAIN_WORD_MIN)) {
        return chain_bytes(state, data, size, family);
    }
    uint64_t sum = crc_u64(state, load_le64(data), family);
    if (LIKELY(size >= 16)) {
        sum = crc_u64(sum, load_le64(data + 8), family);
    }
    return chain_odd_bytes(sum, data, size, family);
}

/* For more than SHORT_CHAIN_MAX bytes. A taken jump costs as much as a word, so it is unrolled to
 * CHAIN_MAX bytes, with an exit after each word. */
INLINE uint64_t chain(uint64_t state, const uint8_t *data, size_t size, enum family family) {
    uint64_t sum = state;
    size_t end = 8;
    UNROLLED
    for (; end <= CHAIN_MAX; end += 8) {
        if (end > SHORT_CHAIN_MAX + 1 && end > size) {
            return chain_odd_bytes(sum, data, size, family);
        }
        sum = crc_u64(sum, load_le64(data + end - 8), family);
    }
    NOT_UNROLLED
    for (; end <= size; end += 8) {
        sum = crc_u64(sum, load_le64(data + end - 8), family);
    }
    return chain_odd_bytes(sum, data, size, family);
}

/* For up to `most` bytes that end a message of at least a word. */
INLINE uint64_t chain_on(uint64_t state, const uint8_t *data, size_t size, size_t most,
                         enum family family) {
    if (size == 0) {
        return state;
    }
    UNROLLED
    for (size_t end = 8; end <= most; end += 8) {
        if (end > size) {
            break;
        }
        state = crc_u64(state, load_le64(data + end - 8), family);
    }
    return chain_odd_bytes(state, data, size, family);
}

#endif
