/* Chorba: reduction by XOR alone (Sam Russell, arXiv 2412.16398).
 *
 * If S(x) is a multiple of P, so are S(x^64) and S(x^256), because squaring is linear over GF(2).
 * Adding such a multiple to the message cancels one word, and XORs that word into one later word
 * for each other term of S. Only the last `degree` words are left to need a real CRC. */
#ifndef HOTLOOP_KERNELS_CHORBA_H
#define HOTLOOP_KERNELS_CHORBA_H

#include "constants/sparse_multiples.h"
#include "kernels/fold.h"
#include "kernels/shift.h"
#include "kernels/slice.h"

#if CHORBA_BESIDE_FOLD
typedef uint64_t xor_word VECTOR_OF(32);
typedef xor_word xor_word_of_message OVER_BYTES(1);
#else
typedef uint64_t xor_word;
typedef xor_word xor_word_of_message OVER_BYTES(8);
#endif

/* Folding that runs beside Chorba. Cancelling two words takes as long as folding three wides
 * (measured on Zen 3). */
enum { BESIDE_WIDES = 3 };

struct beside {
    wide accumulator[BESIDE_WIDES];
    wide step;
    const uint8_t *next;
};

/* The accumulators take turns by changing places, so any number of steps will do. */
INLINE void beside_steps(struct beside *beside, size_t steps) {
    UNROLLED
    for (size_t step = 0; step < steps; step++) {
        wide *accumulator = beside->accumulator;
        const wide newest =
            wide_multiply_add(accumulator[0], beside->step, wide_load(beside->next, true));
        accumulator[0] = accumulator[1];
        accumulator[1] = accumulator[2];
        accumulator[2] = newest;
        beside->next += WIDE_BYTES;
        KEEP_LOOP_WHOLE();
    }
}

/* Slot i of the ring holds the word cancelled `degree` words ago, so the term x^e adds the word
 * from `degree - e` ago, which is e slots further round. The first `wrapped` terms pass the ring's
 * end. In the last turn nothing is cancelled, so such a term, which would read a slot of this turn,
 * adds nothing. */
INLINE void chorba_word(xor_word *ring, size_t slot, const uint8_t *data,
                        const struct sparse_multiple *multiple, size_t wrapped, bool last) {
    xor_word word = ((const xor_word_of_message *)(const void *)data)[slot] ^ ring[slot];
    UNROLLED
    for (size_t term = 0; term < multiple->terms; term++) {
        if (term >= wrapped) {
            word ^= ring[slot + multiple->middle[term]];
        } else if (!last) {
            word ^= ring[slot + multiple->middle[term] - multiple->degree];
        }
    }
    ring[slot] = word;
}

/* The slot from which one more term wraps, or the ring's end. */
INLINE size_t segment_end(const struct sparse_multiple *multiple, size_t wrapped) {
    return multiple->degree - (wrapped < multiple->terms ? multiple->middle[wrapped] : 0);
}

/* A turn takes `degree` words, with one loop for each number of terms that wrap. */
INLINE void chorba_turn(xor_word *ring, const uint8_t *data, const struct sparse_multiple *multiple,
                        bool last, struct beside *beside) {
    UNROLLED
    for (size_t wrapped = 0; wrapped <= multiple->terms; wrapped++) {
        const size_t end = segment_end(multiple, wrapped);
        size_t slot = wrapped > 0 ? segment_end(multiple, wrapped - 1) : 0;
        if (CHORBA_BESIDE_FOLD) {
            NOT_UNROLLED
            for (; slot + 1 < end; slot += 2) {
                chorba_word(ring, slot, data, multiple, wrapped, last);
                beside_steps(beside, 1);
                chorba_word(ring, slot + 1, data, multiple, wrapped, last);
                beside_steps(beside, BESIDE_WIDES - 1);
            }
        }
        UNROLLED_BY(2)
        for (; slot < end; slot++) {
            chorba_word(ring, slot, data, multiple, wrapped, last);
        }
    }
}

INLINE size_t beside_steps_a_turn(const struct sparse_multiple *multiple) {
    size_t pairs = segment_end(multiple, 0) / 2;
    UNROLLED
    for (size_t wrapped = 1; wrapped <= multiple->terms; wrapped++) {
        pairs += (segment_end(multiple, wrapped) - segment_end(multiple, wrapped - 1)) / 2;
    }
    return pairs * BESIDE_WIDES;
}

/* Reduces a reflected state and the `turns` * degree words after it to the `degree` words in ring,
 * which give the same CRC from state 0. */
INLINE void chorba_reduce(xor_word *ring, uint64_t state, const uint8_t *data, size_t turns,
                          const struct sparse_multiple *multiple, struct beside *beside) {
    const uint64_t first_bytes = IS_BIG_ENDIAN ? byte_swap64(state) : state;
    memset(ring, 0, multiple->degree * sizeof *ring);
    memcpy(ring, &first_bytes, sizeof first_bytes);
    for (; turns > 1; turns--, data += multiple->degree * sizeof *ring) {
        chorba_turn(ring, data, multiple, false, beside);
    }
    chorba_turn(ring, data, multiple, true, beside);
}

#if CHORBA_BESIDE_FOLD
/* CRC-32 beyond what the multiplier alone allows. The input is | head | folded | reduced |, and the
 * last two run at once, on different ports. The head is what whole turns leave over. */
OUT_OF_LINE uint32_t chorba(uint64_t state, const uint8_t *data, size_t size, enum family family,
                            uint32_t xorout) {
    enum {
        DEGREE = CRC32_LOW_DEGREE,
        TURN = DEGREE * sizeof(xor_word),
        SPARE = FOLD_STRIDE + (BESIDE_WIDES + 1) * WIDE_BYTES, /* so that the head can be folded */
    };
    LIMIT(SPARE + TURN + DEGREE / 2 * BESIDE_WIDES * WIDE_BYTES, CHORBA_BESIDE_FOLD_MIN,
          "a turn must fit");
    (void)family;
    const struct constants *constants = &hotloop_constants_crc32;
    const size_t steps = beside_steps_a_turn(&sparse_crc32_low);
    const size_t turns = (size - SPARE) / (TURN + steps * WIDE_BYTES);
    const size_t folded = (BESIDE_WIDES + turns * steps) * WIDE_BYTES, reduced = turns * TURN;
    const size_t head = size - folded - reduced;
    state = fold_crc32(state, data, head, 0);

    xor_word ring[DEGREE];
    struct beside beside;
    beside.step = fold_step(BESIDE_WIDES * WIDE_BYTES, constants, true);
    start_wides(beside.accumulator, BESIDE_WIDES, state, data + head, true);
    beside.next = data + head + BESIDE_WIDES * WIDE_BYTES;
    chorba_reduce(ring, 0, data + head + folded, turns, &sparse_crc32_low, &beside);
    state = reduce(vec_sum(wide_sum(weigh_wides(beside.accumulator, BESIDE_WIDES,
                                                near_powers(constants, BESIDE_WIDES * WIDE_BYTES),
                                                wide_first(vec_zero()), true))),
                   constants, true);
    AFTER_32_BYTE_XORS();
    return (uint32_t)shift_by_multiplier(state, reduced, &constants->forward, constants, true) ^
           fold_crc32(0, (const uint8_t *)ring, TURN, xorout);
}
#else
LIMIT(ALIGNED_LANES_MIN + 8 * CRC32_DEGREE + 7, CHORBA_MIN, "a turn must fit");

/* The input is | head | reduced | tail |. The tables take the head, which is what whole turns leave
 * over; the ring; and the tail, which is the bytes after the last aligned word. */
INLINE uint64_t chorba_with_tables(uint64_t state, const uint8_t *data, size_t size,
                                   enum family family, const struct sparse_multiple *multiple) {
    const struct slicer slicer = slicer_of(family, NULL);
    xor_word ring[CRC32_DEGREE];
    const size_t turn = multiple->degree * sizeof *ring, tail = (uintptr_t)(data + size) % 8;
    const size_t turns = (size - tail - ALIGNED_LANES_MIN) / turn;
    const size_t head = size - tail - turns * turn;
    state = slice_in_lanes(slicer, state, data, head);
    chorba_reduce(ring, state, data + head, turns, multiple, NULL);
    END_VECTORIZED_LOOP();
    state = slice_in_lanes(slicer, 0, (const uint8_t *)ring, turn);
    return slice_two_steps(slicer, state, data + size - tail, tail);
}

/* CRC-32C or CRC-32 on a CPU with no multiplier. */
OUT_OF_LINE uint32_t chorba(uint64_t state, const uint8_t *data, size_t size, enum family family,
                            uint32_t xorout) {
    LIMIT(CRC32C_DEGREE, CRC32_DEGREE, "one size of ring serves both");
    return xorout ^
           (uint32_t)(family == FAMILY_CRC32C
                          ? chorba_with_tables(state, data, size, FAMILY_CRC32C, &sparse_crc32c)
                          : chorba_with_tables(state, data, size, FAMILY_CRC32, &sparse_crc32));
}
#endif

#endif
