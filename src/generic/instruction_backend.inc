/* A backend with CRC instructions and no carry-less multiplier; slice4 does the other CRCs.
 * The including file supplies what one_stream.inc asks for. */
#include "backend.h"
#include "generic/one_stream.inc"

#define FUSED_VECTORS 0
enum { STREAM_WORDS = 4 };

/* An integer product of every fourth bit has room for its carries in the three bits between. */
INLINE uint64_t multiply32(uint32_t a, uint32_t b) {
    const uint64_t every_fourth = UINT64_MAX / 15;
    uint64_t product = 0;
    UNROLLED
    for (unsigned phase = 0; phase < 4; phase++) {
        uint64_t sum = 0;
        UNROLLED
        for (unsigned part = 0; part < 4; part++) {
            sum ^= (a & every_fourth << part) * (b & every_fourth << (phase - part) % 4);
        }
        product |= sum & every_fourth << phase;
    }
    return product;
}

#include "generic/streams.inc"

INLINE uint32_t update32(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    if (!has_instruction(castagnoli)) {
        return ~hotloop_backend_slice4.crc32(~state, data, size);
    }
    if (LIKELY(size < FEW_WORDS_END)) {
        return few_words(state, data, size, castagnoli);
    }
    return LIKELY(size < SOFT_STREAMS_MIN) ? one_stream(state, data, size, castagnoli)
                                           : streamed(state, data, size, castagnoli);
}

INLINE uint64_t update64(uint64_t state, const uint8_t *data, size_t size,
                         const struct constants *constants, bool reflected) {
    const enum family family = reflected ? FAMILY_REFLECTED : FAMILY_UNREFLECTED;
    return hotloop_backend_slice4.update[family](state, data, size, constants);
}

#include "generic/kernels.inc"
