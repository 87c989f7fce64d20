/* Slicing (Kounavis and Berry, 2005): any CRC by table, four independent lookups a step.
 *
 * States here are in message order: the low byte meets the next byte of the message. */
#ifndef HOTLOOP_KERNELS_SLICE_H
#define HOTLOOP_KERNELS_SLICE_H

#include "kernels/family.h"
#include "kernels/loads.h"

enum {
    WORD_ALIGNMENT = MISALIGNED_LOADS_ARE_FAST ? 1 : SLICE_BYTES,
    BRAID_STRIDE = SLICE_BYTES * BRAIDS,
    /* What is left after aligning must be enough for the braids. */
    ALIGNED_BRAIDS_MIN = BRAIDS_MIN + WORD_ALIGNMENT - 1,
};

LIMIT(SLICE_BYTES, SLICE_STEP_MIN, "aligning takes up to three bytes");
LIMIT(SLICE_STEP_MIN, SLICE_BYTES, "slice_odd_bytes takes up to three bytes");
LIMIT(BRAID_STRIDE, SLICE_STRIDE_MIN, "slice_stride takes a word of each braid");
LIMIT(2 * BRAID_STRIDE, BRAIDS_MIN, "braids need two strides");

/* Passed by value, so that after inlining `has_64_bits` is a constant. */
struct slicer {
    bool has_64_bits;
    const void *word_tables, *braid_tables;
};

INLINE struct slicer slicer64(const struct tables64 *tables) {
    return (struct slicer){true, &tables->table[WORD_TABLES], &tables->table[BRAID_TABLES]};
}

#define SLICER32(name)                                                                             \
    ((struct slicer){false, &hotloop_word_tables_##name, &hotloop_braid_tables_##name})

INLINE struct slicer slicer_of(enum family family, const struct constants *constants) {
    if (!is_fixed32(family)) {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only a fixed CRC may lack them
        return slicer64(constants->tables);
    }
    return family == FAMILY_CRC32C  ? SLICER32(crc32c)
           : family == FAMILY_CRC32 ? SLICER32(crc32)
                                    : SLICER32(pg_legacy);
}

/* Between a state and message order, in either direction. */
INLINE uint64_t message_order(uint64_t state, bool reflected) {
    return reflected ? state : byte_swap64(state);
}

INLINE uint32_t load_slice(const uint8_t *bytes) {
    return WORD_ALIGNMENT > 1 ? load_aligned_le32(bytes) : load_le32(bytes);
}

/* The sum of the entries for the low `bytes` bytes of a word. */
INLINE uint64_t slice_lookup(struct slicer slicer, const void *tables, uint32_t word,
                             unsigned bytes) {
    uint64_t sum64 = 0;
    uint32_t sum32 = 0;
    UNROLLED_FULLY /* given UNROLLED, Clang at -O3 keeps a loop */
    for (unsigned byte = 0; byte < bytes; byte++) {
        const size_t table = bytes - 1 - byte, column = word >> 8 * byte & 0xff;
        if (slicer.has_64_bits) {
            sum64 ^= ((const uint64_t(*)[256])tables)[table][column];
        } else {
            sum32 ^= ((const struct tables32 *)tables)->table[table][column];
        }
    }
    return slicer.has_64_bits ? sum64 : sum32;
}

/* The state after the low `bytes` bytes of a word: (state >> 8 * bytes) + entries(state + word). */
INLINE uint64_t slice_step(struct slicer slicer, uint64_t state, uint32_t word, unsigned bytes) {
    const uint64_t kept = slicer.has_64_bits || bytes < 4 ? state >> 8 * bytes : 0;
    return kept ^ slice_lookup(slicer, slicer.word_tables, (uint32_t)state ^ word, bytes);
}

/* The first size % 4 bytes of data, in one step. */
INLINE uint64_t slice_odd_bytes(struct slicer slicer, uint64_t state, const uint8_t *data,
                                size_t size) {
    if (LIKELY(!(size & 2))) {
        return LIKELY(size & 1) ? slice_step(slicer, state, *data, 1) : state;
    }
    return size & 1 ? slice_step(slicer, state, load_le16(data) | (uint32_t)data[2] << 16, 3)
                    : slice_step(slicer, state, load_le16(data), 2);
}

/* For up to 8 bytes at any address, without a loop. */
INLINE uint64_t slice_two_steps(struct slicer slicer, uint64_t state, const uint8_t *data,
                                size_t size) {
    if (LIKELY(size < SLICE_BYTES)) {
        return slice_odd_bytes(slicer, state, data, size);
    }
    state = slice_step(slicer, state, load_le32(data), SLICE_BYTES);
    data += SLICE_BYTES;
    return size == 2 * SLICE_BYTES ? slice_step(slicer, state, load_le32(data), SLICE_BYTES)
                                   : slice_odd_bytes(slicer, state, data, size);
}

/* Each braid takes one word of every stride and carries its effect to the same word of the next, so
 * the braids' lookups overlap. (The method is Kadatch and Jenkins's, and the word zlib's.) */
INLINE uint64_t slice_strides(struct slicer slicer, uint64_t state, const uint8_t *data,
                              size_t strides) {
    uint64_t carry[BRAIDS] = {state};
    for (; strides > 1; strides--, data += BRAID_STRIDE) {
        uint32_t overhang = 0; /* the top half of a 64-bit carry belongs to the following word */
        UNROLLED
        for (size_t braid = 0; braid < BRAIDS; braid++) {
            uint32_t word =
                load_slice(data + braid * SLICE_BYTES) ^ (uint32_t)carry[braid] ^ overhang;
            overhang = slicer.has_64_bits ? (uint32_t)(carry[braid] >> 32) : 0;
            carry[braid] = slice_lookup(slicer, slicer.braid_tables, word, SLICE_BYTES);
        }
        carry[0] ^= overhang;
    }
    state = 0;
    UNROLLED
    for (size_t braid = 0; braid < BRAIDS; braid++) {
        state = slice_step(slicer, state ^ carry[braid], load_slice(data + braid * SLICE_BYTES),
                           SLICE_BYTES);
    }
    return state;
}

/* One stride, as two chains: the braid table takes the first word straight to the stride's end. */
INLINE uint64_t slice_stride(struct slicer slicer, uint64_t state, const uint8_t *data) {
    uint64_t rest = slicer.has_64_bits ? state >> 32 : 0;
    UNROLLED
    for (size_t at = SLICE_BYTES; at < BRAID_STRIDE; at += SLICE_BYTES) {
        rest = slice_step(slicer, rest, load_slice(data + at), SLICE_BYTES);
    }
    return rest ^ slice_lookup(slicer, slicer.braid_tables, (uint32_t)state ^ load_slice(data),
                               SLICE_BYTES);
}

/* For at least a word: bytes up to an aligned address; then every stride if `in_braids`, or else at
 * most one; then single steps. */
INLINE uint64_t slice(struct slicer slicer, uint64_t state, const uint8_t *data, size_t size,
                      bool in_braids) {
    const size_t head = bytes_to_align(data, WORD_ALIGNMENT);
    state = slice_odd_bytes(slicer, state, data, head);
    data += head;
    size -= head;
    if (LIKELY(in_braids || size >= SLICE_STRIDE_MIN)) {
        const size_t strides = in_braids ? size / BRAID_STRIDE : 1;
        state = in_braids ? slice_strides(slicer, state, data, strides)
                          : slice_stride(slicer, state, data);
        data += strides * BRAID_STRIDE;
        size -= strides * BRAID_STRIDE;
        if (LIKELY(size == 0)) {
            return state;
        }
    }
    NOT_UNROLLED
    for (; size >= SLICE_BYTES; data += SLICE_BYTES, size -= SLICE_BYTES) {
        state = slice_step(slicer, state, load_slice(data), SLICE_BYTES);
    }
    return slice_odd_bytes(slicer, state, data, size);
}

OUT_OF_LINE uint64_t slice_braids32(uint64_t state, const uint8_t *data, size_t size,
                                    const void *word_tables, const void *braid_tables) {
    return slice((struct slicer){false, word_tables, braid_tables}, state, data, size, true);
}

OUT_OF_LINE uint64_t slice_braids64(uint64_t state, const uint8_t *data, size_t size,
                                    const struct tables64 *tables) {
    return slice(slicer64(tables), state, data, size, true);
}

/* For at least ALIGNED_BRAIDS_MIN bytes. A tables64 begins with its word tables. */
INLINE uint64_t slice_in_braids(struct slicer slicer, uint64_t state, const uint8_t *data,
                                size_t size) {
    return slicer.has_64_bits
               ? slice_braids64(state, data, size, slicer.word_tables)
               : slice_braids32(state, data, size, slicer.word_tables, slicer.braid_tables);
}

#endif
