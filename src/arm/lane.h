/* A `lane` on NEON and VMULL.P64. In assembly, %e and %f are a register's low and high half. */
#ifndef HOTLOOP_ARM_LANE_H
#define HOTLOOP_ARM_LANE_H

#include "kernels/plain/vector_lane.h"

INLINE lane lane_load(const uint8_t *bytes, bool reflected) {
    typedef lane_bytes loadable OVER_BYTES(1);
    lane loaded = (lane) * (const loadable *)(const void *)bytes;
    if (!reflected) { /* a shuffle would take a table, and two lookups */
        __asm__("vrev64.8 %q0, %q1" : "=w"(loaded) : "w"(lane_swap(loaded)));
    }
    return loaded;
}

INLINE lane lane_load_words(const uint64_t *words, bool reflected) {
    const lane loaded = lane_load((const uint8_t *)words, true);
    return reflected ? loaded : lane_swap(loaded);
}

INLINE lane lane_multiply_low(lane a, lane b) {
    lane product;
    __asm__("vmull.p64 %q0, %e1, %e2" : "=w"(product) : "w"(a), "w"(b));
    return product;
}

INLINE lane lane_multiply_high(lane a, lane b) {
    lane product;
    __asm__("vmull.p64 %q0, %f1, %f2" : "=w"(product) : "w"(a), "w"(b));
    return product;
}

INLINE lane lane_multiply_add(lane a, lane b, lane sum) {
    return sum ^ lane_multiply_low(a, b) ^ lane_multiply_high(a, b);
}

#endif
