/* The scans on NEON. */
#include "arm64/arm64.h"

#include <arm_neon.h>

#define SCAN(name) hotloop_neon_##name
#define SHORTER(name) hotloop_word_##name

typedef uint8x16_t chunk;

enum { CHUNK_BYTES = 16, CHUNK_ALIGNMENT = 1 };

#define chunk_load vld1q_u8
#define chunk_repeat(word) vreinterpretq_u8_u64(vdupq_n_u64(word))
#define chunk_repeat8 vdupq_n_u8
#define chunk_and vandq_u8
#define chunk_or vorrq_u8
#define chunk_equal8 vceqq_u8
#define chunk_at_most8 vcleq_u8

INLINE chunk chunk_equal32(chunk a, chunk b) {
    return vreinterpretq_u8_u32(vceqq_u32(vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b)));
}

/* There is no move-mask, but a narrowing shift keeps four bits of every byte. */
INLINE uint64_t flagged(chunk flags) {
    return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(vreinterpretq_u16_u8(flags), 4)), 0);
}

#define unflagged(flags) (~flagged(flags))

INLINE size_t first_in(uint64_t mask) {
    return (size_t)__builtin_ctzll(mask) / 4;
}

INLINE size_t last_in(uint64_t mask) {
    return 15 - (size_t)__builtin_clzll(mask) / 4;
}

#include "generic/scan.inc"
