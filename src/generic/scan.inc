/* The three scans, a chunk at a time. The last chunk overlaps the one before it, so nothing outside
 * the buffer is read. The including file supplies
 *
 *   SCAN(name), SHORTER(name)   this instance's kernels, and those for less than a chunk
 *   chunk, CHUNK_BYTES, CHUNK_ALIGNMENT (at which loads are fast)
 *   chunk chunk_load(bytes), chunk_repeat(word), chunk_and(a, b), chunk_or(a, b)
 *   chunk chunk_equal8(a, b), chunk_equal32(a, b), chunk_below8(a, b)   these flag elements
 *   uint64_t flagged(chunk), unflagged(chunk)      a mask, 0 if there are no such bytes
 *   size_t first_in(mask), last_in(mask)           a byte offset
 */
#include "backend.h"
#include "byteset.h"

size_t SCAN(trimmed_size)(const void *data, size_t size, uint8_t pad) {
    if (size < CHUNK_BYTES) {
        return SHORTER(trimmed_size)(data, size, pad);
    }
    const uint8_t *bytes = data;
    const chunk pads = chunk_repeat(EVERY_BYTE * pad);
    for (size_t at = size - CHUNK_BYTES;;) {
        const uint64_t kept = unflagged(chunk_equal8(chunk_load(bytes + at), pads));
        if (kept != 0) {
            return at + last_in(kept) + 1;
        }
        if (at == 0) {
            return 0;
        }
        const size_t step = CHUNK_BYTES - -(uintptr_t)(bytes + at) % CHUNK_ALIGNMENT;
        at = at > step ? at - step : 0;
    }
}

/* With 4-byte elements, `wanted` is the mask and the value; with bytes, a set's opaque words. */
INLINE uint64_t hits_in(const uint8_t *bytes, const chunk *wanted, size_t element) {
    const chunk loaded = chunk_load(bytes);
    if (element == 4) {
        return flagged(chunk_equal32(chunk_and(loaded, wanted[0]), wanted[1]));
    }
    chunk hits = chunk_below8(loaded, wanted[BYTESET_BELOW]);
    UNROLLED
    for (size_t member = 0; member < HOTLOOP_BYTESET_MAX; member++) {
        hits = chunk_or(hits, chunk_equal8(loaded, wanted[member]));
    }
    return flagged(hits);
}

/* The offset of the first hit in at least a chunk of bytes, or size. */
INLINE size_t find_first(const uint8_t *bytes, size_t size, const chunk *wanted, size_t element) {
    const size_t last = size - CHUNK_BYTES;
    for (size_t at = 0; at < last;) {
        const uint64_t hits = hits_in(bytes + at, wanted, element);
        if (UNLIKELY(hits != 0)) {
            return at + first_in(hits);
        }
        at += CHUNK_BYTES - (uintptr_t)(bytes + at) % CHUNK_ALIGNMENT / element * element;
    }
    const uint64_t hits = hits_in(bytes + last, wanted, element);
    return hits != 0 ? last + first_in(hits) : size;
}

size_t SCAN(find_masked32)(const void *words, size_t count, uint32_t mask, uint32_t want) {
    if (count < CHUNK_BYTES / 4) {
        return SHORTER(find_masked32)(words, count, mask, want);
    }
    const chunk wanted[2] = {chunk_repeat((uint64_t)mask << 32 | mask),
                             chunk_repeat((uint64_t)want << 32 | want)};
    return find_first(words, 4 * count, wanted, 4) / 4;
}

size_t SCAN(find_in_set)(const void *data, size_t size, const hotloop_byteset *set) {
    if (size < CHUNK_BYTES) {
        return SHORTER(find_in_set)(data, size, set);
    }
    if (UNLIKELY(set->opaque[BYTESET_IS_EMPTY])) {
        return size;
    }
    chunk wanted[BYTESET_BELOW + 1];
    UNROLLED
    for (size_t index = 0; index < COUNT_OF(wanted); index++) {
        wanted[index] = chunk_repeat(set->opaque[index]);
    }
    return find_first(data, size, wanted, 1);
}
