/* Slicing (Kounavis and Berry, 2005): any CRC by table, four independent lookups a step.
 *
 * States here are in message order: the low byte meets the next byte of the message. */
#ifndef HOTLOOP_KERNELS_SLICE_H
#define HOTLOOP_KERNELS_SLICE_H

#include "kernels/family.h"
#include "kernels/loads.h"

enum {
    WORD_ALIGNMENT = MISALIGNED_LOADS_ARE_FAST ? 1 : SLICE_BYTES,
    LANE_BLOCK = SLICE_BYTES * SLICE_LANES,
    /* What is left after aligning must be enough for the lanes. */
    ALIGNED_LANES_MIN = SLICE_LANES_MIN + WORD_ALIGNMENT - 1,
};

LIMIT(SLICE_BYTES, SLICE_STEP_MIN, "aligning takes up to three bytes");
LIMIT(SLICE_STEP_MIN, SLICE_BYTES, "slice_odd_bytes takes up to three bytes");
LIMIT(LANE_BLOCK, SLICE_BLOCK_MIN, "slice_block takes a word of each lane");
LIMIT(2 * LANE_BLOCK, SLICE_LANES_MIN, "lanes need two blocks");

/* Passed by value, so that after inlining `wide_entries` is a constant. */
struct slicer {
    bool wide_entries;
    const void *word_rows, *lane_rows;
};

INLINE struct slicer wide_slicer(const struct wide_tables *tables) {
    return (struct slicer){true, &tables->rows[WORD_ROWS], &tables->rows[LANE_ROWS]};
}

#define NARROW_SLICER(name)                                                                        \
    ((struct slicer){false, &hotloop_word_rows_##name, &hotloop_lane_rows_##name})

INLINE struct slicer slicer_of(enum family family, const struct constants *constants) {
    if (!is_narrow(family)) {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only a narrow family may lack them
        return wide_slicer(constants->tables);
    }
    return family == FAMILY_CRC32C  ? NARROW_SLICER(crc32c)
           : family == FAMILY_CRC32 ? NARROW_SLICER(crc32)
                                    : NARROW_SLICER(pg_legacy);
}

/* Between a state and message order, in either direction. */
INLINE uint64_t message_order(uint64_t state, bool reflected) {
    return reflected ? state : byte_swap64(state);
}

INLINE uint32_t load_slice(const uint8_t *bytes) {
    return WORD_ALIGNMENT > 1 ? load_aligned_le32(bytes) : load_le32(bytes);
}

/* The sum of the entries for the low `bytes` bytes of a word. */
INLINE uint64_t slice_lookup(struct slicer slicer, const void *rows, uint32_t word,
                             unsigned bytes) {
    uint64_t sum64 = 0;
    uint32_t sum32 = 0;
    UNROLLED_FULLY /* given UNROLLED, Clang at -O3 keeps a loop */
    for (unsigned byte = 0; byte < bytes; byte++) {
        const size_t row = bytes - 1 - byte, column = word >> 8 * byte & 0xff;
        if (slicer.wide_entries) {
            sum64 ^= ((const uint64_t(*)[256])rows)[row][column];
        } else {
            sum32 ^= ((const struct narrow_rows *)rows)->rows[row][column];
        }
    }
    return slicer.wide_entries ? sum64 : sum32;
}

/* The state after the low `bytes` bytes of a word: (state >> 8 * bytes) + entries(state + word). */
INLINE uint64_t slice_step(struct slicer slicer, uint64_t state, uint32_t word, unsigned bytes) {
    const uint64_t kept = slicer.wide_entries || bytes < 4 ? state >> 8 * bytes : 0;
    return kept ^ slice_lookup(slicer, slicer.word_rows, (uint32_t)state ^ word, bytes);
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

/* Each lane takes one word of every block and carries its effect to the same word of the next, so
 * the lanes' lookups overlap. (zlib calls this braiding, after Kadatch and Jenkins.) */
INLINE uint64_t slice_blocks(struct slicer slicer, uint64_t state, const uint8_t *data,
                             size_t blocks) {
    uint64_t carry[SLICE_LANES] = {state};
    for (; blocks > 1; blocks--, data += LANE_BLOCK) {
        uint32_t overhang = 0; /* the top half of a 64-bit carry belongs to the following word */
        UNROLLED
        for (size_t lane = 0; lane < SLICE_LANES; lane++) {
            uint32_t word =
                load_slice(data + lane * SLICE_BYTES) ^ (uint32_t)carry[lane] ^ overhang;
            overhang = slicer.wide_entries ? (uint32_t)(carry[lane] >> 32) : 0;
            carry[lane] = slice_lookup(slicer, slicer.lane_rows, word, SLICE_BYTES);
        }
        carry[0] ^= overhang;
    }
    state = 0;
    UNROLLED
    for (size_t lane = 0; lane < SLICE_LANES; lane++) {
        state = slice_step(slicer, state ^ carry[lane], load_slice(data + lane * SLICE_BYTES),
                           SLICE_BYTES);
    }
    return state;
}

/* One block, as two chains: the lane table takes the first word straight to the block's end. */
INLINE uint64_t slice_block(struct slicer slicer, uint64_t state, const uint8_t *data) {
    uint64_t rest = slicer.wide_entries ? state >> 32 : 0;
    UNROLLED
    for (size_t at = SLICE_BYTES; at < LANE_BLOCK; at += SLICE_BYTES) {
        rest = slice_step(slicer, rest, load_slice(data + at), SLICE_BYTES);
    }
    return rest ^
           slice_lookup(slicer, slicer.lane_rows, (uint32_t)state ^ load_slice(data), SLICE_BYTES);
}

/* For at least a word: bytes up to an aligned address; then every block if `in_lanes`, or else at
 * most one; then single steps. */
INLINE uint64_t slice(struct slicer slicer, uint64_t state, const uint8_t *data, size_t size,
                      bool in_lanes) {
    const size_t head = bytes_to_align(data, WORD_ALIGNMENT);
    state = slice_odd_bytes(slicer, state, data, head);
    data += head;
    size -= head;
    if (LIKELY(in_lanes || size >= SLICE_BLOCK_MIN)) {
        const size_t blocks = in_lanes ? size / LANE_BLOCK : 1;
        state =
            in_lanes ? slice_blocks(slicer, state, data, blocks) : slice_block(slicer, state, data);
        data += blocks * LANE_BLOCK;
        size -= blocks * LANE_BLOCK;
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

OUT_OF_LINE uint64_t slice_narrow_lanes(uint64_t state, const uint8_t *data, size_t size,
                                        const void *word_rows, const void *lane_rows) {
    return slice((struct slicer){false, word_rows, lane_rows}, state, data, size, true);
}

OUT_OF_LINE uint64_t slice_wide_lanes(uint64_t state, const uint8_t *data, size_t size,
                                      const struct wide_tables *tables) {
    return slice(wide_slicer(tables), state, data, size, true);
}

/* For at least ALIGNED_LANES_MIN bytes. Wide tables begin with their word rows. */
INLINE uint64_t slice_in_lanes(struct slicer slicer, uint64_t state, const uint8_t *data,
                               size_t size) {
    return slicer.wide_entries
               ? slice_wide_lanes(state, data, size, slicer.word_rows)
               : slice_narrow_lanes(state, data, size, slicer.word_rows, slicer.lane_rows);
}

#endif
