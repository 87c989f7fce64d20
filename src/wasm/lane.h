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

/* It is the engine that assigns registers, so nothing pins the sum here. Clang 19 would crash on a
 * vector in assembly. */
INLINE lane lane_xor(lane a, lane b) {
    return a ^ b;
}

INLINE lane lane_xor3(lane a, lane b, lane c) {
    return lane_xor(lane_xor(a, b), c);
}

INLINE void lane_leave(void) {}

#endif
