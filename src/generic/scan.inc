/* The three scans, a chunk at a time. The last chunk overlaps the one before it, so nothing outside
 * the buffer is read. The including file supplies
 *
 *   SCAN(name), SHORTER(name)   this instance's kernels, and those for less than a chunk
 *   chunk, CHUNK_BYTES, CHUNK_ALIGNMENT (at which loads are fast)
 *   chunk chunk_load(bytes), chunk_repeat(word), chunk_repeat8(byte)
 *   chunk chunk_and(a, b), chunk_or(a, b)
 *   chunk chunk_equal8(a, b), chunk_equal32(a, b), chunk_at_most8(a, b)   these flag elements
 *   uint64_t flagged(chunk), unflagged(chunk)      a mask, 0 if there are no such bytes
 *   size_t first_in(mask), last_in(mask)           a byte offset
 */
#include "backend.h"
#include "byteset.h"
#include "generic/loads.h"

LINE_ALIGNED size_t SCAN(trimmed_size)(const void *data, size_t size, uint8_t pad) {
    if (UNLIKELY(size < CHUNK_BYTES)) {
        return SHORTER(trimmed_size)(data, size, pad);
    }
    const uint8_t *bytes = data;
    const chunk pads = chunk_repeat8(pad);
    uint64_t kept;
#pragma GCC unroll 2
    for (; size > CHUNK_BYTES;
         size -= CHUNK_BYTES - bytes_to_align(bytes + size, CHUNK_ALIGNMENT)) {
        kept = unflagged(chunk_equal8(chunk_load(bytes + size - CHUNK_BYTES), pads));
        if (UNLIKELY(kept != 0)) {
            return size - CHUNK_BYTES + last_in(kept) + 1;
        }
    }
    kept = unflagged(chunk_equal8(chunk_load(bytes), pads));
    return kept != 0 ? last_in(kept) + 1 : 0;
}

/* What to look for: masked words, or the bytes of a set. */
struct search {
    size_t element, members;
    bool bounded;
    chunk wanted[BYTESET_AT_MOST + 1]; /* for words, the value and the mask */
};

INLINE uint64_t hits_in(const uint8_t *bytes, const struct search *search) {
    const chunk loaded = chunk_load(bytes), *wanted = search->wanted;
    if (search->element == 4) {
        return flagged(chunk_equal32(chunk_and(loaded, wanted[1]), wanted[0]));
    }
    chunk hits = chunk_equal8(loaded, wanted[0]);
    UNROLLED
    for (size_t member = 1; member < search->members; member++) {
        hits = chunk_or(hits, chunk_equal8(loaded, wanted[member]));
    }
    return flagged(search->bounded ? chunk_or(hits, chunk_at_most8(loaded, wanted[BYTESET_AT_MOST]))
                                   : hits);
}

/* The offset of the first hit in at least a chunk of bytes, or size. */
INLINE size_t find_first(const uint8_t *bytes, size_t size, const struct search *search) {
    const size_t last = size - CHUNK_BYTES, element = search->element;
    for (size_t at = 0; at < last;
         at += CHUNK_BYTES - (uintptr_t)(bytes + at) % CHUNK_ALIGNMENT / element * element) {
        const uint64_t hits = hits_in(bytes + at, search);
        if (UNLIKELY(hits != 0)) {
            return at + first_in(hits);
        }
    }
    const uint64_t hits = hits_in(bytes + last, search);
    return hits != 0 ? last + first_in(hits) : size;
}

LINE_ALIGNED size_t SCAN(find_masked32)(const void *words, size_t count, uint32_t mask,
                                        uint32_t want) {
    if (UNLIKELY(count < CHUNK_BYTES / 4)) {
        return SHORTER(find_masked32)(words, count, mask, want);
    }
    const struct search search = {.element = 4,
                                  .wanted = {chunk_repeat((uint64_t)want << 32 | want),
                                             chunk_repeat((uint64_t)mask << 32 | mask)}};
    return find_first(words, 4 * count, &search) / 4;
}

INLINE size_t find_member(const void *data, size_t size, const hotloop_byteset *set, size_t members,
                          bool bounded) {
    struct search search = {.element = 1, .members = members, .bounded = bounded};
    UNROLLED
    for (size_t index = 0; index < COUNT_OF(search.wanted); index++) {
        search.wanted[index] = chunk_repeat(set->opaque[index]);
    }
    return find_first(data, size, &search);
}

LINE_ALIGNED size_t SCAN(find_in_set)(const void *data, size_t size, const hotloop_byteset *set) {
    const uint64_t shape = set->opaque[BYTESET_SHAPE];
    if (UNLIKELY(size < CHUNK_BYTES)) {
        return SHORTER(find_in_set)(data, size, set);
    }
    if (LIKELY(shape == BYTESET_FEW)) {
        return find_member(data, size, set, BYTESET_FEW_MAX, false);
    }
    if (shape == BYTESET_FULL) {
        return find_member(data, size, set, HOTLOOP_BYTESET_MAX, false);
    }
    return shape == BYTESET_BOUNDED ? find_member(data, size, set, HOTLOOP_BYTESET_MAX, true)
                                    : size;
}
