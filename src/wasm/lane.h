/* A `lane` as a v128. */
#ifndef HOTLOOP_WASM_LANE_H
#define HOTLOOP_WASM_LANE_H

#include "target.h"

typedef uint64_t lane VECTOR_OF(16);

/* A load from any address is valid, and engines run it as one instruction. */
enum { LANES_MUST_ALIGN = false };

INLINE lane lane_first(uint64_t word) {
    return (lane){word};
}

INLINE lane lane_xor(lane a, lane b) {
    a ^= b;
    __asm__ volatile("" : : "r"(a));
    return a;
}

INLINE lane lane_xor3(lane a, lane b, lane c) {
    return lane_xor(lane_xor(a, b), c);
}

INLINE void lane_leave(void) {}

#endif
