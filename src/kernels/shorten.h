/* Which inputs take an XOR network. Most go by way of a shortener, and the backend's own method
 * then takes the shorter message. */
#ifndef HOTLOOP_KERNELS_SHORTEN_H
#define HOTLOOP_KERNELS_SHORTEN_H

#include "kernels/folded_network.h"
#include "kernels/shortener.h"
#include "kernels/slice.h"

#define CHECK_LIMITS(name, xors, from)                                                             \
    LIMIT(xors##_##name##_TAKES, from, "a shortener needs a round and a remainder");               \
    LIMIT(HAS_MULTIPLIER ? FOLD_STRIDE + 1 : ALIGNED_LANES_MIN, xors##_##name##_WRITES,            \
          "the backend's own method needs that much");                                             \
    LIMIT(LOAD_ALIGNMENT, 1, "folding on aligned words takes no shortener");
NETWORKS(CHECK_LIMITS)

/* The backend's NETWORKS, as tables. A network that it doesn't use has a threshold of 0. */
#define ITS_THRESHOLD(name, xors, from) [NETWORK_##name] = (from),
#define ITS_SHORTENER(name, xors, from) [NETWORK_##name] = hotloop_##xors##_shorten_##name,
/* clang-format off */
static const size_t network_from[NETWORK_PERIODIC + 1] = {
    [NO_NETWORK] = 0,
#ifdef FOLDED_NETWORK
    [NETWORK_CRC32] = FOLDED_NETWORK_FROM,
#endif
    NETWORKS(ITS_THRESHOLD)
};
static shortener *const shorteners[NETWORK_PERIODIC + 1] = {
    [NO_NETWORK] = NULL,
    NETWORKS(ITS_SHORTENER)
};
/* clang-format on */

INLINE enum network network_of(enum family family, const struct constants *constants) {
    if (!is_narrow(family)) {
        return constants->network;
    }
    return family == FAMILY_CRC32C  ? NETWORK_CRC32C
           : family == FAMILY_CRC32 ? NETWORK_CRC32
                                    : NO_NETWORK;
}

/* Each CRC has its own threshold, so one without a network has no branch to mispredict. */
INLINE bool network_pays(enum family family, size_t size, const struct constants *constants) {
    const enum network network = network_of(family, constants);
    if (LIKELY(size <= network_from[network] - 1)) { /* 0 wraps round to the largest size */
        return false;
    }
    return !QUARTERS_BEAT_NETWORKS || network == NETWORK_PERIODIC ||
           size <= (is_narrow(family) ? CRC32_NETWORK_MAX : NETWORK_MAX);
}

INLINE uint64_t shortened_body(enum family family, uint64_t state, const uint8_t *data, size_t size,
                               const struct constants *constants, shortener *shorten,
                               uint8_t *shorter) {
    const bool reflected = is_reflected(family);
    // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): a network with a threshold has one
    size = shorten(message_order(state, reflected), data, size, shorter, constants);
    if (HAS_MULTIPLIER) {
        return fold(family, 0, shorter, size, constants, 0);
    }
    return message_order(slice_in_lanes(slicer_of(family, constants), 0, shorter, size), reflected);
}

INLINE uint32_t shortened_narrow(enum family family, uint64_t state, const uint8_t *data,
                                 size_t size) {
    _Alignas(CACHE_LINE) uint8_t shorter[SHORTER_MAX];
    const struct constants *constants = constants_of(family);
    /* Tables need no constants, and then a program links none. */
    return (uint32_t)shortened_body(family, state, data, size, HAS_MULTIPLIER ? constants : NULL,
                                    shorteners[network_of(family, constants)], shorter);
}

/* A kernel can only jump to a function that returns what it does. With one for each CRC, a program
 * links only the tables that it uses. */
OUT_OF_LINE uint32_t shortened_crc32c(uint64_t state, const uint8_t *data, size_t size,
                                      uint32_t xorout) {
    return shortened_narrow(FAMILY_CRC32C, state, data, size) ^ xorout;
}

OUT_OF_LINE uint32_t shortened_crc32(uint64_t state, const uint8_t *data, size_t size,
                                     uint32_t xorout) {
    return shortened_narrow(FAMILY_CRC32, state, data, size) ^ xorout;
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

/* For an input on which network_pays. It returns the state ^ xorout. */
INLINE uint64_t by_network(enum family family, uint64_t state, const uint8_t *data, size_t size,
                           const struct constants *constants, uint64_t xorout) {
    const enum network network = network_of(family, constants);
#ifdef FOLDED_NETWORK
    if (family != FAMILY_REFLECTED && network == NETWORK_CRC32) {
        return folded_network(family, state, data, size, constants, xorout);
    }
#endif
    if (is_narrow(family)) {
        return family == FAMILY_CRC32C ? shortened_crc32c(state, data, size, (uint32_t)xorout)
                                       : shortened_crc32(state, data, size, (uint32_t)xorout);
    }
    return shortened64(state, data, size, constants, xorout, shorteners[network]);
}

#endif
