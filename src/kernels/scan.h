/* The scans, a chunk at a time. The last chunk overlaps the one before it, so nothing outside the
 * buffer is read. */
#include "kernels/alone.h"

#ifndef HOTLOOP_KERNELS_SCAN_H
#define HOTLOOP_KERNELS_SCAN_H

#include "backend.h"
#include "kernels/byteset.h"
#include "kernels/contract/chunk_scan.h"
#include "kernels/loads.h"
#include "kernels/thresholds.h"

enum { GROUP_BYTES = 4 * CHUNK_BYTES };

INLINE size_t leave_with(size_t result) {
    scan_leave(false);
    return result;
}

/* Drops whole groups of padding, from an aligned address in the chunk after `size`, which is all
 * padding. */
INLINE size_t trim_groups(const uint8_t *bytes, size_t size, chunk pads) {
    size += bytes_to_align(bytes + size, CHUNK_BYTES);
    NOT_UNROLLED
    for (; size > GROUP_BYTES; size -= GROUP_BYTES) {
        chunk flags = chunk_equal8(chunk_load(bytes + size - CHUNK_BYTES), pads);
        UNROLLED
        for (size_t back = 2 * CHUNK_BYTES; back <= GROUP_BYTES; back += CHUNK_BYTES) {
            flags = chunk_and(flags, chunk_equal8(chunk_load(bytes + size - back), pads));
        }
        if (chunk_unflagged(flags) != 0) {
            break;
        }
    }
    return size;
}

/* Trims a chunk at a time down to `stop`, which is at least a chunk. It returns whether it has met
 * a byte to keep. */
INLINE bool trim_to(size_t stop, const uint8_t *bytes, size_t *size, chunk pads) {
    UNROLLED_BY(2)
    for (; *size > stop; *size -= CHUNK_BYTES - bytes_to_align(bytes + *size, CHUNK_ALIGNMENT)) {
        const uint64_t kept =
            chunk_unflagged(chunk_equal8(chunk_load(bytes + *size - CHUNK_BYTES), pads));
        if (UNLIKELY(kept != 0)) {
            *size += mask_last(kept) + 1 - CHUNK_BYTES;
            return true;
        }
    }
    return false;
}

/* For at least a chunk, or for less that padding fills up to one. */
INLINE size_t trim_chunks(const uint8_t *bytes, size_t size, uint8_t pad) {
    const chunk pads = chunk_repeat8(pad);
    if (trim_to(CHUNK_BYTES, bytes, &size, pads)) {
        return size;
    }
    const uint64_t kept = chunk_unflagged(chunk_equal8(chunk_load(bytes), pads));
    return kept != 0 ? mask_last(kept) + 1 : 0;
}

/* Out of line, so that a short input's loop needs no more jumps. */
OUT_OF_LINE size_t trim_long(const uint8_t *bytes, size_t size, uint8_t pad) {
    const chunk pads = chunk_repeat8(pad);
    if (trim_to(size - SCAN_GROUPS_FROM, bytes, &size, pads)) {
        return leave_with(size);
    }
    return leave_with(trim_chunks(bytes, trim_groups(bytes, size, pads), pad));
}

/* What to look for: masked words if an element has 4 bytes, or else the bytes of a set. */
struct search {
    size_t element, members;
    bool bounded;
    chunk wanted[BYTESET_AT_MOST + 1]; /* for words, the value and the mask */
};

INLINE chunk flags_in(const uint8_t *bytes, const struct search *search) {
    const chunk loaded = chunk_load(bytes), *wanted = search->wanted;
    if (search->element == 4) {
        return chunk_equal32(chunk_and(loaded, wanted[1]), wanted[0]);
    }
    chunk hits = chunk_equal8(loaded, wanted[0]);
    UNROLLED
    for (size_t member = 1; member < search->members; member++) {
        hits = chunk_or(hits, chunk_equal8(loaded, wanted[member]));
    }
    if (search->bounded) {
        hits = chunk_or(hits, chunk_at_most8(loaded, wanted[BYTESET_AT_MOST]));
    }
    return hits;
}

/* Skips whole groups that have no hit and end by `last`, from an aligned address in the chunk
 * before `at`, which has none. */
INLINE size_t skip_groups(const uint8_t *bytes, size_t at, size_t last,
                          const struct search *search) {
    at -= (uintptr_t)(bytes + at) % CHUNK_BYTES / search->element * search->element;
    NOT_UNROLLED
    for (; at + GROUP_BYTES <= last; at += GROUP_BYTES) {
        chunk flags = flags_in(bytes + at, search);
        UNROLLED
        for (size_t next = CHUNK_BYTES; next < GROUP_BYTES; next += CHUNK_BYTES) {
            flags = chunk_or(flags, flags_in(bytes + at + next, search));
        }
        if (chunk_flagged(flags) != 0) {
            break;
        }
    }
    return at;
}

/* The offset of the first hit in at least a chunk of bytes, or size. The first step is cut short by
 * whole elements, so that the others are at CHUNK_ALIGNMENT. */
INLINE size_t find_first(const uint8_t *bytes, size_t size, const struct search *search) {
    const size_t last = size - CHUNK_BYTES, element = search->element;
    for (size_t at = 0, stop = last > 2 * SCAN_GROUPS_FROM ? SCAN_GROUPS_FROM : last;;
         stop = last) {
        for (; at < stop;
             at += CHUNK_BYTES - (uintptr_t)(bytes + at) % CHUNK_ALIGNMENT / element * element) {
            const uint64_t hits = chunk_flagged(flags_in(bytes + at, search));
            if (UNLIKELY(hits != 0)) {
                return at + mask_first(hits);
            }
        }
        if (LIKELY(stop == last)) {
            break;
        }
        at = skip_groups(bytes, at, last, search);
    }
    const uint64_t hits = chunk_flagged(flags_in(bytes + last, search));
    return hits != 0 ? last + mask_first(hits) : size;
}

INLINE size_t find_masked_in_chunks(const void *words, size_t count, uint32_t mask, uint32_t want) {
    const struct search search = {.element = 4,
                                  .wanted = {chunk_repeat64((uint64_t)want << 32 | want),
                                             chunk_repeat64((uint64_t)mask << 32 | mask)}};
    return find_first(words, 4 * count, &search) / 4;
}

INLINE size_t find_member(const void *data, size_t size, const hotloop_byteset *set, size_t members,
                          bool bounded) {
    struct search search = {.element = 1, .members = members, .bounded = bounded};
    UNROLLED
    for (size_t index = 0; index < COUNT_OF(search.wanted); index++) {
        search.wanted[index] = chunk_repeat64(set->opaque[index]);
    }
    return find_first(data, size, &search);
}

INLINE size_t find_in_set_in_chunks(const void *data, size_t size, const hotloop_byteset *set) {
    const uint64_t shape = set->opaque[BYTESET_SHAPE];
    if (LIKELY(shape == BYTESET_FEW)) {
        return find_member(data, size, set, BYTESET_FEW_MAX, false);
    }
    if (shape == BYTESET_ONE) {
        return find_member(data, size, set, 1, false);
    }
    if (shape == BYTESET_FULL) {
        return find_member(data, size, set, HOTLOOP_BYTESET_MAX, false);
    }
    return shape == BYTESET_BOUNDED ? find_member(data, size, set, HOTLOOP_BYTESET_MAX, true)
                                    : size;
}

enum { MASK_BYTES = 64, MASK_CHUNKS = MASK_BYTES / CHUNK_BYTES };

/* The masks of 64 bytes, without the first `skipped` bytes. */
INLINE void mask_64_bytes(const uint8_t *bytes, size_t skipped, const uint8_t *wanted, size_t count,
                          uint64_t *masks) {
    chunk loaded[MASK_CHUNKS];
    UNROLLED
    for (size_t nth = 0; nth < MASK_CHUNKS; nth++) {
        loaded[nth] = chunk_load(bytes + nth * CHUNK_BYTES);
    }
    for (size_t index = 0; index < count; index++) {
        unsigned byte = wanted[index];
        HIDE_VALUE(byte); /* or GCC vectorizes this loop over words, into 19 KB */
        const chunk repeated = chunk_repeat8((uint8_t)byte);
        uint64_t mask = 0;
        UNROLLED
        for (size_t nth = 0; nth < MASK_CHUNKS; nth++) {
            mask |= chunk_bits(chunk_equal8(loaded[nth], repeated)) << nth * CHUNK_BYTES;
        }
        masks[index] = mask >> skipped;
    }
}

INLINE size_t mask_all(const uint8_t *bytes, size_t size, const uint8_t *wanted, size_t count,
                       uint64_t *masks) {
    const size_t whole = size / MASK_BYTES, rest = size % MASK_BYTES;
    if (UNLIKELY(count == 0)) { /* masks may be NULL */
        return whole + (rest > 0);
    }
    for (size_t nth = 0; nth < whole; nth++) {
        mask_64_bytes(bytes + nth * MASK_BYTES, 0, wanted, count, masks + nth * count);
    }
    if (rest == 0) {
        return whole;
    }
    /* With nothing before it to overlap, the rest goes after zeros. */
    uint8_t padded[MASK_BYTES];
    if (whole == 0) {
        fill_bytes(padded, 0, sizeof padded);
        copy_bytes(padded + MASK_BYTES - rest, bytes, rest);
    }
    mask_64_bytes(whole == 0 ? padded : bytes + size - MASK_BYTES, MASK_BYTES - rest, wanted, count,
                  masks + whole * count);
    return whole + 1;
}

/* Defines the scans `id`, whose searches leave less than a chunk to the scans `narrower`. */
#define DEFINE_SCAN_KERNELS(id, narrower)                                                          \
    KERNEL size_t hotloop_##id##_trimmed_size(const void *data, size_t size, uint8_t pad) {        \
        if (UNLIKELY(size < CHUNK_BYTES)) {                                                        \
            scan_leave(true);                                                                      \
            return hotloop_##narrower##_trimmed_size(data, size, pad);                             \
        }                                                                                          \
        return LIKELY(size <= 2 * SCAN_GROUPS_FROM) ? leave_with(trim_chunks(data, size, pad))     \
                                                    : trim_long(data, size, pad);                  \
    }                                                                                              \
    KERNEL size_t hotloop_##id##_find_masked32(const void *words, size_t count, uint32_t mask,     \
                                               uint32_t want) {                                    \
        if (UNLIKELY(count < CHUNK_BYTES / 4)) {                                                   \
            scan_leave(true);                                                                      \
            return hotloop_##narrower##_find_masked32(words, count, mask, want);                   \
        }                                                                                          \
        return leave_with(find_masked_in_chunks(words, count, mask, want));                        \
    }                                                                                              \
    KERNEL size_t hotloop_##id##_find_in_set(const void *data, size_t size,                        \
                                             const hotloop_byteset *set) {                         \
        if (UNLIKELY(size < CHUNK_BYTES)) {                                                        \
            scan_leave(true);                                                                      \
            return hotloop_##narrower##_find_in_set(data, size, set);                              \
        }                                                                                          \
        return leave_with(find_in_set_in_chunks(data, size, set));                                 \
    }                                                                                              \
    KERNEL size_t hotloop_##id##_byte_masks(const void *data, size_t size, const void *bytes,      \
                                            size_t count, uint64_t *masks) {                       \
        return leave_with(mask_all(data, size, bytes, count, masks));                              \
    }

#endif
