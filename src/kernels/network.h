/* Division by XOR alone, with any network of constants/networks.h, on chunks of any width.
 *
 * If S(x) is a multiple of P, so is S(x^n) for n a power of two, because squaring is linear over
 * GF(2). So the n bits of a chunk are n long divisions by S side by side, in which each chunk of
 * the quotient is the message's plus some earlier ones. In the last DEGREE steps the quotient is
 * taken as 0, and the same sums are then the remainder. That has the CRC of the whole message.
 *
 * This is a template: include it with NETWORK defined as a network's name, once for each. It gives
 * NAME_divide, NAME_remainder_chunk and NAME_shorten. (Compilers only unroll the steps reliably if
 * their number is a literal.) */
#include "kernels/ring.h"

#ifndef NETWORK
#error "kernels/network.h needs NETWORK"
#endif

#define DEGREE OWN(DEGREE)
#define ROUND OWN(ROUND)
#define STORED OWN(STORED)
#define SEGMENTS (STORED / ROUND)
#define ROUND_BYTES ((size_t)ROUND * CHUNK_BYTES)
#define STRIP_LINES ((ROUND_BYTES - 1) / CACHE_LINE / STRIPS_MAX + 1) /* in a round */
#define DRAINED_BYTES ((size_t)CALL(DRAINED_STEPS, NETWORK) * CHUNK_BYTES)

_Static_assert(ROUND >= 2 && ROUND <= +ROUND_MAX, "the ring is too small or too large");
_Static_assert(STORED % ROUND == 0 && SEGMENTS <= SEGMENTS_MAX, "whole rounds are stored");

/* Takes a chunk of the message, and returns one of the quotient or of the remainder. */
INLINE chunk OWN(step)(struct ring *ring, enum phase phase, size_t at, chunk message) {
    const struct step step = {ROUND, STORED, at, phase, message};
#define TAKE_SUM(...) TAKE_PADDED_SUM(__VA_ARGS__, NO_TERM, NO_TERM, )
#define TAKE_PADDED_SUM(to, a, b, c, ...) take_sum(ring, &step, to, a, b, c);
    CALL(OWN(STEP), TAKE_SUM)
    KEEP_IN_MEMORY();
    if (SEGMENTS > 1 && at == ROUND - 1) { /* the oldest segment becomes the newest */
        chunk *segment = ring->segments[0];
        UNROLLED_FULLY
        for (int age = 1; age <= SEGMENTS; age++) {
            chunk *older = ring->segments[age < SEGMENTS ? age : 0];
            ring->segments[age < SEGMENTS ? age : 0] = segment;
            segment = older;
        }
    }
    return end_step(ring, &step);
}

/* If it `prefetches`, it fetches as many lines as it takes, from strips of `strip` bytes at
 * `ahead`. */
INLINE void OWN(round)(struct ring *ring, const uint8_t *data, bool prefetches, uintptr_t ahead,
                       size_t strip) {
    know_zeros(ring, false);
    UNROLLED_FULLY
    for (size_t at = 0; at < ROUND; at++) {
        if (prefetches && at * CHUNK_BYTES % CACHE_LINE == 0) {
            const size_t line = at * CHUNK_BYTES / CACHE_LINE;
            prefetch((const void *)(ahead + line / STRIP_LINES * strip +
                                    line % STRIP_LINES * CACHE_LINE));
        }
        OWN(step)(ring, DIVIDING, at, chunk_load_in_step(data + at * CHUNK_BYTES));
    }
}

/* Takes rounds while they end by `stop`, prefetching `distance` ahead, and returns where it got to.
 *
 * Zen 3's memory serves several streams of addresses faster than one. So `in_strips`, while the
 * rounds are in one stretch of that length, the next is fetched as a few strips side by side. That
 * reads a fifth faster there, and at 0.6 of the speed on Zen 4. */
INLINE const uint8_t *OWN(prefetching_rounds)(struct ring *ring, const uint8_t *data,
                                              const uint8_t *stop, size_t distance,
                                              bool in_strips) {
    const size_t from_each_strip = STRIP_LINES * CACHE_LINE;
    const size_t advance = in_strips ? from_each_strip : ROUND_BYTES;
    NOT_UNROLLED
    for (size_t left; (left = (size_t)(stop - data)) >= ROUND_BYTES;) {
        const size_t rounds = (in_strips && distance < left ? distance : left) / ROUND_BYTES;
        const size_t strip = in_strips ? rounds * from_each_strip : from_each_strip;
        uintptr_t ahead = (uintptr_t)data + distance;
        const uintptr_t last = ahead + rounds * advance;
        NOT_UNROLLED
        do {
            HIDE_VALUE(ahead); /* or each strip would get a pointer to advance */
            OWN(round)(ring, data, true, ahead, strip);
            data += ROUND_BYTES;
        } while ((ahead += advance) != last);
    }
    return data;
}

/* Takes as many rounds as leave the remainder's chunks, and returns the address of those. The input
 * must have LEAST_STEPS chunks. `state` is in message order. */
INLINE const uint8_t *OWN(divide)(struct ring *ring, chunk *stored, uint64_t state,
                                  const uint8_t *data, size_t size, enum reading reading) {
    const uint8_t *end = data + size, *drained = end - DRAINED_BYTES;
    const bool prefetches = CHUNK_BYTES >= 32 && UNLIKELY(reading != AS_IT_COMES);
    const bool in_strips = CHUNK_BYTES == 32 && reading == IN_STRIPS;
    ring->ahead = prefetches && !in_strips ? prefetch_network_start(data, size) : 0;
    HIDE_VALUE(stored);
    UNROLLED_FULLY
    for (int age = 0; age < SEGMENTS; age++) {
        ring->segments[age] = stored + age * ROUND;
    }
    UNROLLED_BY(32)
    for (int slot = ROUND; slot < STORED; slot++) {
        stored[slot] = chunk_first(0);
    }
    UNROLLED_FULLY
    for (int age = 0; age < ROUND; age++) {
        ring->registers[age] = chunk_first(0);
    }
    know_zeros(ring, true);
    chunk first, second;
    data = first_chunks(&first, &second, state, data, padding_for(data, size));
    UNROLLED_FULLY
    for (size_t at = 0; at < ROUND; at++) {
        const chunk message =
            at < 2 ? (at == 0 ? first : second) : chunk_load_in_step(data + at * CHUNK_BYTES);
        prefetch_beyond(ring, data + at * CHUNK_BYTES, CHUNK_BYTES);
        OWN(step)(ring, DIVIDING, at, message);
    }
    data += ROUND_BYTES;
    if (prefetches) {
        const size_t distance = in_strips ? stretch_of((size_t)(end - data)) : ring->ahead;
        data = OWN(prefetching_rounds)(ring, data, in_strips ? end - distance : drained, distance,
                                       in_strips);
    }
    NOT_UNROLLED
    for (; data <= drained - ROUND_BYTES; data += ROUND_BYTES) {
        OWN(round)(ring, data, false, 0, 0);
    }
    know_zeros(ring, false);
    return data;
}

/* The chunks of the remainder, which must be asked for in turn. */
INLINE chunk OWN(remainder_chunk)(struct ring *ring, const uint8_t *data, size_t index) {
    prefetch_beyond(ring, data + index * CHUNK_BYTES, CHUNK_BYTES);
    return OWN(step)(ring, FINISHING, index % ROUND,
                     chunk_load_in_step(data + index * CHUNK_BYTES));
}

INLINE void OWN(store_remainder)(struct ring *ring, const uint8_t *data, uint8_t *to) {
    if (DEGREE <= UNROLLED_MAX) {
        UNROLLED_FULLY
        for (size_t index = 0; index < DEGREE; index++) {
            chunk_store_aligned(to + index * CHUNK_BYTES, OWN(remainder_chunk)(ring, data, index));
        }
    } else {
        NOT_UNROLLED
        for (size_t done = 0; done < DRAINED_BYTES; done += ROUND_BYTES) {
            know_zeros(ring, false);
            UNROLLED_FULLY
            for (size_t at = 0; at < ROUND; at++) {
                const chunk message = chunk_load_in_step(data + done + at * CHUNK_BYTES);
                chunk_store_aligned(to + done + at * CHUNK_BYTES,
                                    OWN(step)(ring, DRAINING, at, message));
            }
        }
    }
}

/* A `shortener`. It writes the remainder, and then the bytes that follow it. */
INLINE size_t OWN(shorten)(uint64_t state, const uint8_t *data, size_t size, uint8_t *shorter,
                           enum reading reading) {
    struct ring ring;
    chunk stored[STORED + 1]; /* no array may be empty */
    const uint8_t *drained = OWN(divide)(&ring, stored, state, data, size, reading);
    OWN(store_remainder)(&ring, drained, shorter);
    return end_shorter(shorter, DRAINED_BYTES, drained + DRAINED_BYTES, data + size);
}

#undef DEGREE
#undef ROUND
#undef STORED
#undef SEGMENTS
#undef DRAINED_BYTES
#undef ROUND_BYTES
#undef STRIP_LINES
