/* The scans' primitives on a v128. */
#ifndef HOTLOOP_WASM_CHUNK_SCAN_H
#define HOTLOOP_WASM_CHUNK_SCAN_H

#include "kernels/plain/vector_scan.h"

#include <wasm_simd128.h>

INLINE chunk chunk_load(const uint8_t *bytes) {
    return (chunk)wasm_v128_load(bytes);
}

INLINE uint64_t chunk_flagged(chunk flags) {
    return (uint32_t)wasm_i8x16_bitmask((v128_t)flags);
}

#include "kernels/plain/bit_masks.h"

#endif
