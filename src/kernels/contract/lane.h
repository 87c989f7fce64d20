/* What LANE_PRIMITIVES must define, for the methods that need only XOR. A `lane` is LANE_BYTES
 * bytes of message in the order of their addresses, so neither byte order nor bit order enters.
 * The constant LANES_MUST_ALIGN says whether a network has to align its loads on any input. */
#ifndef HOTLOOP_KERNELS_CONTRACT_LANE_H
#define HOTLOOP_KERNELS_CONTRACT_LANE_H

#include "kernels/shortener.h"

#if !defined(LANE_PRIMITIVES) || !defined(LANE_BYTES)
#error "XOR methods need LANE_PRIMITIVES and LANE_BYTES"
#endif

#include LANE_PRIMITIVES

_Static_assert(sizeof(lane) == LANE_BYTES, "LANE_BYTES must be the size of a lane");
_Static_assert(LANE_BYTES >= 8 && LANE_BYTES <= 64 && (LANE_BYTES & (LANE_BYTES - 1)) == 0,
               "a lane is 1, 2, 4 or 8 words");

// NOLINTBEGIN(readability-redundant-declaration): a wrong signature must not compile
INLINE lane lane_first(uint64_t word); /* the word in the CPU's own order, and then zeros */

/* These two must have the sum computed there and then, or the compiler would regroup a network's
 * XORs until it ran out of registers. Where an instruction overwrites an operand, that should be
 * `a`. */
INLINE lane lane_xor(lane a, lane b);
INLINE lane lane_xor3(lane a, lane b, lane c);

/* Runs after the last use of lanes. */
INLINE void lane_leave(void);
// NOLINTEND(readability-redundant-declaration)

/* It may also define this, to make the compiler forget where a variable came from. */
#ifndef HIDE_LANE
#define HIDE_LANE(variable) ((void)(variable))
#endif

INLINE lane lane_load(const uint8_t *bytes) {
    typedef lane loadable OVER_BYTES(1);
    return *(const loadable *)(const void *)bytes;
}

INLINE lane lane_load_aligned(const uint8_t *bytes) {
    typedef lane loadable OVER_BYTES(LANE_BYTES);
    return *(const loadable *)(const void *)bytes;
}

INLINE void lane_store_aligned(uint8_t *bytes, lane value) {
    typedef lane storable OVER_BYTES(LANE_BYTES);
    *(storable *)(void *)bytes = value;
}

/* The second half of a lane, and the first half of the next. No network asks that of other sizes.
 */
INLINE lane lane_between(lane first, lane next) {
#if LANE_BYTES == 16
    return (lane){first[1], next[0]};
#else
    (void)first, (void)next;
    UNREACHABLE();
#endif
}

/* Ends a shortener that has written `written` bytes, with the rest of its input. */
INLINE size_t end_shorter(uint8_t *shorter, size_t written, const uint8_t *rest,
                          const uint8_t *end) {
    lane_leave();
    if (rest != end) {
        copy_bytes(shorter + written, rest, (size_t)(end - rest));
    }
    return written + (size_t)(end - rest);
}

/* A state in message order, as what is added to the first lane after it. */
INLINE lane lane_of_state(uint64_t state) {
    return lane_first(IS_BIG_ENDIAN ? byte_swap64(state) : state);
}

#endif
