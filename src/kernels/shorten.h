/* Long inputs by way of a shortener. The backend's own method then takes the shorter message. */
#ifndef HOTLOOP_KERNELS_SHORTEN_H
#define HOTLOOP_KERNELS_SHORTEN_H

#include "kernels/fold.h"
#include "kernels/shortener.h"
#include "kernels/slice.h"

#define CHECK_LIMITS(name, xors, from)                                                             \
    LIMIT(xors##_##name##_TAKES, from, "a shortener needs a round and a remainder");               \
    LIMIT(HAS_MULTIPLIER ? FOLD_STRIDE + 1 : ALIGNED_LANES_MIN, xors##_##name##_WRITES,            \
          "the backend's own method needs that much");                                             \
    LIMIT(LOAD_ALIGNMENT, 1, "folding on aligned words takes no shortener");
NETWORKS(CHECK_LIMITS)

/* Whether any network may pay, which is all that a short input should have to test. */
INLINE bool may_take_network(size_t size) {
#define OR_FROM(name, xors, from) || size >= (from)
    return size >= FOLDED_NETWORK_FROM NETWORKS(OR_FROM);
#undef OR_FROM
}

/* The network that an input might take: none if it is better off in quarters.
 */
INLINE enum network network_for(enum family family, size_t size,
                                const struct constants *constants) {
    const size_t most = MODEL_NETWORKS_MAX;
    if (is_narrow(family)) {
        return family == FAMILY_CRC32C  ? NETWORK_CRC32C
               : family == FAMILY_CRC32 ? NETWORK_CRC32
                                        : NO_NETWORK;
    }
    return size <= most || constants->network == NETWORK_PERIODIC ? constants->network : NO_NETWORK;
}

/* The shortener that this backend's NETWORKS give for it, or NULL. */
INLINE shortener *shortener_for(enum network network, size_t size) {
#define IF_IT_PAYS(name, xors, from)                                                               \
    if (network == NETWORK_##name) {                                                               \
        return size >= (from) ? hotloop_##xors##_shorten_##name : NULL;                            \
    }
    NETWORKS(IF_IT_PAYS)
#undef IF_IT_PAYS
    (void)network, (void)size;
    return NULL;
}

INLINE uint64_t shortened_body(enum family family, uint64_t state, const uint8_t *data, size_t size,
                               const struct constants *constants, shortener *shorten,
                               uint8_t *shorter) {
    const bool reflected = is_reflected(family);
    size = shorten(message_order(state, reflected), data, size, shorter, constants);
    if (HAS_MULTIPLIER) {
        return fold(family, 0, shorter, size, constants, 0);
    }
    return message_order(slice_in_lanes(slicer_of(family, constants), 0, shorter, size), reflected);
}

/* A kernel can only jump to a function that returns what it does. */
OUT_OF_LINE uint32_t shortened32(uint64_t state, const uint8_t *data, size_t size,
                                 enum family family, uint32_t xorout, shortener *shorten) {
    _Alignas(CACHE_LINE) uint8_t shorter[SHORTER_MAX];
    return xorout ^ (uint32_t)shortened_body(family, state, data, size,
                                             HAS_MULTIPLIER ? constants_of(family) : NULL, shorten,
                                             shorter);
}

OUT_OF_LINE uint64_t shortened64(uint64_t state, const uint8_t *data, size_t size,
                                 const struct constants *constants, uint64_t xorout,
                                 shortener *shorten) {
    _Alignas(CACHE_LINE) uint8_t shorter[SHORTER_MAX];
    return xorout ^ (constants->reflected ? shortened_body(FAMILY_REFLECTED, state, data, size,
                                                           constants, shorten, shorter)
                                          : shortened_body(FAMILY_UNREFLECTED, state, data, size,
                                                           constants, shorten, shorter));
}

/* It returns the state ^ xorout. */
INLINE uint64_t shortened(enum family family, uint64_t state, const uint8_t *data, size_t size,
                          const struct constants *constants, uint64_t xorout, shortener *shorten) {
    return is_narrow(family) ? shortened32(state, data, size, family, (uint32_t)xorout, shorten)
                             : shortened64(state, data, size, constants, xorout, shorten);
}

#endif
