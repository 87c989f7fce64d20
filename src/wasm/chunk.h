/* A `chunk` as a v128. A mask has a bit for each byte. */
#ifndef HOTLOOP_WASM_CHUNK_H
#define HOTLOOP_WASM_CHUNK_H

#include "kernels/plain/vector_chunk.h"

#include <wasm_simd128.h>

INLINE chunk chunk_load(const uint8_t *bytes) {
    return (chunk)wasm_v128_load(bytes);
}

INLINE uint64_t chunk_flagged(chunk flags) {
    return (uint32_t)wasm_i8x16_bitmask((v128_t)flags);
}

INLINE uint64_t chunk_unflagged(chunk flags) {
    return chunk_flagged(flags) ^ 0xffff;
}

INLINE uint64_t chunk_bits(chunk flags) {
    return chunk_flagged(flags);
}

INLINE size_t mask_first(uint64_t mask) {
    return trailing_zeros(mask);
}

INLINE size_t mask_last(uint64_t mask) {
    return 63 - leading_zeros(mask);
}

#endif
