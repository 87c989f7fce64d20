/* The state of a running XOR network: its ring of registers, and what it has stored. All arguments
 * but the chunks are constants once the steps are unrolled, so nothing is left of this bookkeeping
 * but the XORs, loads and stores that a network calls for. */
#ifndef HOTLOOP_KERNELS_RING_H
#define HOTLOOP_KERNELS_RING_H

#include "constants/networks.h"
#include "kernels/contract/chunk_xor.h"
#include "kernels/prefetch.h"

/* In a template, the name that it gives to one of the network's things. */
#define OWN(name) PASTE(NETWORK, _##name)

enum { SEGMENTS_MAX = 12, STRIPS_MAX = 8 };

/* A register keeps its place as it ages, so a step moves nothing. */
struct ring {
    chunk registers[SPARE + 1];
    chunk *segments[SEGMENTS_MAX];   /* of R: [n] has the round n ago, and [0] gets this one */
    uint64_t zero_ages, zero_delays; /* bit n is set if that age, or R(n), is known to be 0 */
    size_t ahead;                    /* how far it prefetches, or 0 */
};

/* DIVIDING feeds the quotient back. The other two don't, and no loop follows FINISHING. */
enum phase { DIVIDING, DRAINING, FINISHING };

struct step {
    size_t round, stored; /* the network's */
    size_t at;            /* in the round */
    enum phase phase;
    chunk message;
};

/* For any operand but the message and HALF. */
INLINE chunk *place_of(struct ring *ring, const struct step *step, size_t operand) {
    if (operand < R_0) {
        return &ring->registers[operand == SPARE
                                    ? SPARE
                                    : (step->at + step->round - operand) % step->round];
    }
    const size_t delay = operand - R_0;
    const size_t back = (delay + step->round - 1 - step->at) / step->round * step->round;
    return &ring->segments[back < step->stored ? back / step->round : 0][back + step->at - delay];
}

INLINE bool is_known_zero(const struct ring *ring, const struct step *step, size_t operand) {
    if (operand >= R_0) {
        return ring->zero_delays >> (operand - R_0 < 63 ? operand - R_0 : 63) & 1;
    }
    if (operand >= HALF_0) {
        return (ring->zero_ages >> (operand - HALF_0) & 3) == 3;
    }
    return operand == NO_TERM || (operand == Q && step->phase != DIVIDING) ||
           (operand != Q && operand != M && ring->zero_ages >> operand & 1);
}

/* Appends the operand to the terms, unless it is 0, and returns their new count. */
INLINE size_t take_term(chunk *terms, size_t count, struct ring *ring, const struct step *step,
                        size_t operand) {
    if (is_known_zero(ring, step, operand)) {
        return count;
    }
    if (operand >= HALF_0 && operand < R_0) {
        const size_t age = operand - HALF_0;
        terms[count] = chunk_between(*place_of(ring, step, age + 1), *place_of(ring, step, age));
    } else {
        terms[count] = operand == M ? step->message : *place_of(ring, step, operand);
    }
    return count + 1;
}

INLINE void take_sum(struct ring *ring, const struct step *step, size_t to, size_t a, size_t b,
                     size_t c) {
    chunk terms[3] = {chunk_first(0), chunk_first(0), chunk_first(0)};
    size_t count = take_term(terms, 0, ring, step, a);
    count = take_term(terms, count, ring, step, b);
    count = take_term(terms, count, ring, step, c);
    if (to == R(0)) {
        ring->zero_delays |= count == 0;
    } else {
        ring->zero_ages = (ring->zero_ages & ~(UINT64_C(1) << to)) | (uint64_t)(count == 0) << to;
    }
    if (to != R(0) || count > 0 || step->phase != FINISHING) {
        *place_of(ring, step, to) = count == 3   ? chunk_xor3(terms[0], terms[1], terms[2])
                                    : count == 2 ? chunk_xor(terms[0], terms[1])
                                                 : terms[0];
    }
}

/* Returns the oldest register, which becomes the youngest, or 0 in its place unless it is fed back.
 */
INLINE chunk end_step(struct ring *ring, const struct step *step) {
    chunk *oldest = place_of(ring, step, Q);
    const chunk result = *oldest;
    const bool is_dropped = step->phase != DIVIDING;
    *oldest = is_dropped ? chunk_first(0) : result;
    ring->zero_ages = (ring->zero_ages << 1 & ~UINT64_C(3)) | (uint64_t)is_dropped << 1;
    ring->zero_delays <<= 1;
    return result;
}

/* Before the message everything was 0. A loop must suit every round, and so knows nothing. */
INLINE void know_zeros(struct ring *ring, bool were_all_zero) {
    ring->zero_ages = ring->zero_delays = were_all_zero ? ~UINT64_C(1) : 0;
}

/* Where chunks must be aligned they are, and elsewhere they may not be. */
INLINE chunk chunk_load_in_step(const uint8_t *bytes) {
    return CHUNKS_MUST_ALIGN ? chunk_load_aligned(bytes) : chunk_load(bytes);
}

/* For a chunk outside the main loop. One that is a whole line always prefetches, if only itself: on
 * a page there is no loop, and bursts before and after would read a fifth slower (Zen 5). */
INLINE void prefetch_beyond(const struct ring *ring, const uint8_t *bytes, size_t size) {
    prefetch_lines(bytes, ring->ahead, CHUNK_BYTES == CACHE_LINE ? size : 0);
}

/* The zeros to put in front of a message so that its chunks are aligned. They don't change a CRC
 * from state 0. */
INLINE size_t padding_for(const uint8_t *data, size_t size) {
    return CHUNKS_MUST_ALIGN || size >= ALIGN_MIN ? (uintptr_t)data % CHUNK_BYTES : 0;
}

/* Sets the first two chunks of a padded message that follows `state`, and returns the address at
 * which they would start. */
INLINE const uint8_t *first_chunks(chunk *first, chunk *second, uint64_t state, const uint8_t *data,
                                   size_t padding) {
    if (LIKELY(padding == 0)) {
        *first = chunk_xor(chunk_load_in_step(data), chunk_of_state(state));
        *second = chunk_load_in_step(data + CHUNK_BYTES);
        return data;
    }
    const chunk padded[] = {chunk_first(0), chunk_xor(chunk_load(data), chunk_of_state(state)),
                            chunk_load(data + CHUNK_BYTES)};
    *first = chunk_load((const uint8_t *)padded + CHUNK_BYTES - padding);
    *second = chunk_load((const uint8_t *)padded + 2 * CHUNK_BYTES - padding);
    return (const uint8_t *)((uintptr_t)data - padding);
}

#endif
