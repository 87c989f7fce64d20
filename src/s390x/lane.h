/* A `lane` on the vector facility. HAS_REVERSING_LOAD takes a z15. */
#ifndef HOTLOOP_S390X_LANE_H
#define HOTLOOP_S390X_LANE_H

#include "kernels/plain/vector_lane.h"

#ifndef HAS_REVERSING_LOAD
#error "HAS_REVERSING_LOAD must be 0 or 1"
#endif

INLINE lane load_native(const void *bytes) {
    lane loaded;
    copy_bytes(&loaded, bytes, sizeof loaded);
    return loaded;
}

INLINE lane lane_load(const uint8_t *bytes, bool reflected) {
    if (is_native_order(reflected)) {
        return load_native(bytes);
    }
#if HAS_REVERSING_LOAD
    lane loaded;
    __asm__("vlbrq %0, %1" : "=v"(loaded) : "R"(*(const uint8_t(*)[16])bytes));
    return loaded;
#else
    return reverse_by_shuffle(load_native(bytes));
#endif
}

INLINE lane lane_load_words(const uint64_t *words, bool reflected) {
    return is_native_order(reflected) ? load_native(words) : lane_swap(load_native(words));
}

INLINE lane lane_multiply_add(lane a, lane b, lane sum) {
    lane result;
    __asm__("vgfmag %0, %1, %2, %3" : "=v"(result) : "v"(a), "v"(b), "v"(sum));
    return result;
}

INLINE lane lane_multiply_low(lane a, lane b) {
    return lane_multiply_add(a, low_half(b), lane_make(0, 0));
}

INLINE lane lane_multiply_high(lane a, lane b) {
    return lane_multiply_add(a, high_half(b), lane_make(0, 0));
}

#endif
