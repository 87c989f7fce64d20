/* A `lane` on vpmsumd. */
#ifndef HOTLOOP_POWER_LANE_H
#define HOTLOOP_POWER_LANE_H

#include "kernels/plain/vector_lane.h"
#include "power/load.h"

INLINE lane lane_load(const uint8_t *bytes, bool reflected) {
    if (is_native_order(reflected)) {
        return load_native(bytes);
    }
#if HAS_POWER9_INSTRUCTIONS && defined(POWER9_LOAD_REVERSED)
    return (lane)POWER9_LOAD_REVERSED(bytes);
#elif HAS_POWER9_INSTRUCTIONS
    lane reversed;
    __asm__("xxbrq %x0, %x1" : "=wa"(reversed) : "wa"(load_native(bytes)));
    return reversed;
#else
    return reverse_by_shuffle(load_native(bytes));
#endif
}

INLINE lane lane_load_words(const uint64_t *words, bool reflected) {
    return is_native_order(reflected) ? load_native(words) : lane_swap(load_native(words));
}

INLINE lane lane_multiply_add(lane a, lane b, lane sum) {
    return POWER_VPMSUMD(a, b) ^ sum;
}

INLINE lane lane_multiply_low(lane a, lane b) {
    return POWER_VPMSUMD(a, low_half(b));
}

INLINE lane lane_multiply_high(lane a, lane b) {
    return POWER_VPMSUMD(a, high_half(b));
}

#endif
