/* The slicing body: any CRC by table, four bytes a step. The including file supplies
 *
 *   WORD_ALIGNMENT          what load_word needs
 *   uint32_t load_word(p)   four bytes, little-endian
 */
#include "generic/slice_step.h"
#include "thresholds.h"

enum { LANE_BLOCK = SLICE_BYTES * SLICE_LANES };

_Static_assert(LANES_MIN >= 2 * LANE_BLOCK, "lanes need two blocks");

/* Each lane takes one word of every block and carries its effect to the same word of the next, so
 * the lanes' lookups overlap. (zlib calls this braiding, after Kadatch and Jenkins.) */
INLINE uint64_t slice_lanes(struct slicer slicer, uint64_t state, const uint8_t *data,
                            size_t blocks) {
    uint64_t carry[SLICE_LANES] = {state};
    for (; blocks > 1; blocks--, data += LANE_BLOCK) {
        uint32_t overhang = 0; /* a wide carry reaches into the following word */
        UNROLLED
        for (size_t lane = 0; lane < SLICE_LANES; lane++) {
            uint32_t word = load_word(data + lane * SLICE_BYTES) ^ (uint32_t)carry[lane] ^ overhang;
            overhang = slicer.wide ? (uint32_t)(carry[lane] >> 32) : 0;
            carry[lane] = slice_lookup(slicer, LANE_ROWS, word, SLICE_BYTES);
        }
        carry[0] ^= overhang;
    }
    state = 0;
    UNROLLED
    for (size_t lane = 0; lane < SLICE_LANES; lane++) {
        state = slice_step(slicer, state ^ carry[lane], load_word(data + lane * SLICE_BYTES),
                           SLICE_BYTES);
    }
    return state;
}

/* One block, as two chains: the lane table takes the first word straight to the block's end. */
INLINE uint64_t slice_block(struct slicer slicer, uint64_t state, const uint8_t *data) {
    uint64_t rest = slicer.wide ? state >> 32 : 0;
    UNROLLED
    for (size_t at = SLICE_BYTES; at < LANE_BLOCK; at += SLICE_BYTES) {
        rest = slice_step(slicer, rest, load_word(data + at), SLICE_BYTES);
    }
    return rest ^ slice_lookup(slicer, LANE_ROWS, (uint32_t)state ^ load_word(data), SLICE_BYTES);
}

/* For at least a word: lanes or one block as far as they go, then one chain of steps. */
INLINE uint64_t slice(struct slicer slicer, uint64_t state, const uint8_t *data, size_t size,
                      bool lanes) {
    const size_t head = bytes_to_align(data, WORD_ALIGNMENT);
    state = slice_odd_bytes(slicer, state, data, head);
    data += head;
    size -= head;
    if (LIKELY(lanes || size >= LANE_BLOCK)) {
        const size_t blocks = lanes ? size / LANE_BLOCK : 1;
        state = lanes ? slice_lanes(slicer, state, data, blocks) : slice_block(slicer, state, data);
        data += blocks * LANE_BLOCK;
        size -= blocks * LANE_BLOCK;
        if (LIKELY(size == 0)) {
            return state;
        }
    }
    NOT_UNROLLED
    for (; size >= SLICE_BYTES; data += SLICE_BYTES, size -= SLICE_BYTES) {
        state = slice_step(slicer, state, load_word(data), SLICE_BYTES);
    }
    return slice_odd_bytes(slicer, state, data, size);
}
