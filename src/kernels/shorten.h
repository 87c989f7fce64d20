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

/* The backend's thresholds. A network that it doesn't use has a threshold of 0. */
#define ITS_THRESHOLD(name, xors, from) [NETWORK_##name] = (from),
/* clang-format off */
static const size_t network_from[NETWORK_PERIODIC + 1] = {
    [NO_NETWORK] = 0,
#ifdef FOLDED_NETWORK
    [NETWORK_CRC32] = FOLDED_NETWORK_FROM,
#endif
    NETWORKS(ITS_THRESHOLD)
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

#define IF_ITS_NETWORK(name, xors, from)                                                           \
    if (network == NETWORK_##name) {                                                               \
        return hotloop_##xors##_shorten_##name(state, data, size, shorter, constants,              \
                                               READS_AHEAD_ON(size));                              \
    }

/* Calls the backend's shortener for a network that has a threshold. */
INLINE size_t shorten(enum network network, uint64_t state, const uint8_t *data, size_t size,
                      uint8_t *shorter, const struct constants *constants) {
    NETWORKS(IF_ITS_NETWORK)
    (void)network, (void)state, (void)data, (void)size, (void)shorter, (void)constants;
    UNREACHABLE();
}

/* The state after a shorter message. */
INLINE uint64_t take_shorter(enum family family, const uint8_t *shorter, size_t size,
                             const struct constants *constants) {
    if (HAS_MULTIPLIER) {
        return fold(family, 0, shorter, size, constants, 0);
    }
    return message_order(slice_in_lanes(slicer_of(family, constants), 0, shorter, size),
                         is_reflected(family));
}

INLINE uint32_t shortened_narrow(enum family family, uint64_t state, const uint8_t *data,
                                 size_t size) {
    _Alignas(CACHE_LINE) uint8_t shorter[SHORTER_MAX];
    /* Tables need no constants, and then a program links none. */
    const struct constants *constants = HAS_MULTIPLIER ? constants_of(family) : NULL;
    size = shorten(network_of(family, constants_of(family)), state, data, size, shorter, constants);
    return (uint32_t)take_shorter(family, shorter, size, constants);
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
                                 const struct constants *constants, uint64_t xorout) {
    _Alignas(CACHE_LINE) uint8_t shorter[SHORTER_MAX];
    const bool reflected = constants->reflected;
    size = shorten(constants->network, message_order(state, reflected), data, size, shorter,
                   constants);
    return xorout ^ (reflected ? take_shorter(FAMILY_REFLECTED, shorter, size, constants)
                               : take_shorter(FAMILY_UNREFLECTED, shorter, size, constants));
}

/* For an input on which network_pays. It returns the state ^ xorout. */
INLINE uint64_t by_network(enum family family, uint64_t state, const uint8_t *data, size_t size,
                           const struct constants *constants, uint64_t xorout) {
#ifdef FOLDED_NETWORK
    if (family != FAMILY_REFLECTED && network_of(family, constants) == NETWORK_CRC32) {
        return folded_network(family, state, data, size, constants, xorout);
    }
#endif
    if (is_narrow(family)) {
        return family == FAMILY_CRC32C ? shortened_crc32c(state, data, size, (uint32_t)xorout)
                                       : shortened_crc32(state, data, size, (uint32_t)xorout);
    }
    return shortened64(state, data, size, constants, xorout);
}

#endif
