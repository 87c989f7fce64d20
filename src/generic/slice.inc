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
INLINE uint64_t slice_lanes(const struct slicing_tables *tables, uint64_t state,
                            const uint8_t *data, size_t blocks, bool wide) {
    uint64_t carry[SLICE_LANES] = {state};
    for (; blocks > 1; blocks--, data += LANE_BLOCK) {
        uint32_t overhang = 0; /* a wide carry reaches into the following word */
        UNROLLED
        for (size_t lane = 0; lane < SLICE_LANES; lane++) {
            uint32_t word = load_word(data + lane * SLICE_BYTES) ^ (uint32_t)carry[lane] ^ overhang;
            overhang = wide ? (uint32_t)(carry[lane] >> 32) : 0;
            carry[lane] = slice_lookup(tables->lane, word, SLICE_BYTES, wide);
        }
        carry[0] ^= overhang;
    }
    state = 0;
    UNROLLED
    for (size_t lane = 0; lane < SLICE_LANES; lane++) {
        state = slice_step(tables, state ^ carry[lane], load_word(data + lane * SLICE_BYTES),
                           SLICE_BYTES, wide);
    }
    return state;
}

/* One chain of steps, or lanes as far as they go and then one chain. */
INLINE uint64_t slice(const struct slicing_tables *tables, uint64_t state, const uint8_t *data,
                      size_t size, bool wide, bool lanes) {
    if (size < SLICE_BYTES) {
        return slice_odd_bytes(tables, state, data, size, wide);
    }
    const size_t head = bytes_to_align(data, WORD_ALIGNMENT);
    state = slice_odd_bytes(tables, state, data, head, wide);
    data += head;
    size -= head;
    if (lanes) {
        state = slice_lanes(tables, state, data, size / LANE_BLOCK, wide);
        data += size - size % LANE_BLOCK;
        size %= LANE_BLOCK;
    }
    for (; size >= SLICE_BYTES; data += SLICE_BYTES, size -= SLICE_BYTES) {
        state = slice_step(tables, state, load_word(data), SLICE_BYTES, wide);
    }
    return slice_odd_bytes(tables, state, data, size, wide);
}
