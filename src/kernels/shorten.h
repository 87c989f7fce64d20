/* The way to an XOR network. Most are shorteners, and the backend's own method then takes the
 * shorter message. */
#ifndef HOTLOOP_KERNELS_SHORTEN_H
#define HOTLOOP_KERNELS_SHORTEN_H

#include "kernels/folded_network.h"
#include "kernels/shortener.h"
#include "kernels/slice.h"

/* The shorteners that the backend can call, each with the least that it is given. Beside a
 * multiplier a tuning says when, so that is the least that the shortener takes. */
#if !HAS_MULTIPLIER
#define EACH_NETWORK(USE) NETWORKS(USE)
#elif defined(SHORTENERS)
#define TAKES(xors, name) PASTE(xors, _##name##_TAKES)
#define OFFER(USE, name, xors) CALL(USE, name, xors, TAKES(xors, name))
#ifdef FOLDED_NETWORK
#define OFFER_CRC32(USE)
enum { CRC32_NETWORK_TAKES = CALL(LEAST_STEPS, FOLDED_NETWORK) * LANE_BYTES };
#else
#define OFFER_CRC32(USE) OFFER(USE, CRC32, CRC32_SHORTENER)
enum { CRC32_NETWORK_TAKES = TAKES(CRC32_SHORTENER, CRC32) };
#endif
#define EACH_NETWORK(USE)                                                                          \
    OFFER_CRC32(USE)                                                                               \
    OFFER(USE, T10DIF, SHORTENERS)                                                                 \
    OFFER(USE, CCITT, SHORTENERS)                                                                  \
    OFFER(USE, ARC, SHORTENERS)                                                                    \
    OFFER(USE, PERIODIC, SHORTENERS)
#else
#define EACH_NETWORK(USE)
#endif

#define CHECK_LIMITS(name, xors, from)                                                             \
    LIMIT(xors##_##name##_TAKES, from, "a shortener needs a round and a remainder");               \
    LIMIT(HAS_MULTIPLIER ? FOLD_STRIDE + 1 : ALIGNED_LANES_MIN, xors##_##name##_WRITES,            \
          "the backend's own method needs that much");
EACH_NETWORK(CHECK_LIMITS)

INLINE enum network network_of(enum family family, const struct constants *constants) {
    if (!is_narrow(family)) {
        return constants->network;
    }
    return family == FAMILY_CRC32C  ? NETWORK_CRC32C
           : family == FAMILY_CRC32 ? NETWORK_CRC32
                                    : NO_NETWORK;
}

#define ITS_THRESHOLD(name, xors, from) [NETWORK_##name] = (from),

/* Each CRC has its own threshold, so one without a network has no branch to mispredict. */
INLINE bool network_beats_tables(enum family family, size_t size,
                                 const struct constants *constants) {
    static const size_t from[NETWORK_PERIODIC + 1] = { [NO_NETWORK] = 0, NETWORKS(ITS_THRESHOLD) };
    /* A threshold of 0 wraps round to the largest size. */
    return UNLIKELY(size > from[network_of(family, constants)] - 1);
}

#define IF_ITS_NETWORK(name, xors, from)                                                           \
    if (network == NETWORK_##name) {                                                               \
        return hotloop_##xors##_shorten_##name(state, data, size, shorter, constants, reading);    \
    }

INLINE size_t shorten(enum network network, uint64_t state, const uint8_t *data, size_t size,
                      uint8_t *shorter, const struct constants *constants, enum reading reading) {
    EACH_NETWORK(IF_ITS_NETWORK)
    (void)network, (void)state, (void)data, (void)size, (void)shorter, (void)constants,
        (void)reading;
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
                                 size_t size, enum reading reading) {
    _Alignas(CACHE_LINE) uint8_t shorter[SHORTER_MAX];
    /* Tables need no constants, and then a program links none. */
    const struct constants *constants = HAS_MULTIPLIER ? constants_of(family) : NULL;
    size = shorten(network_of(family, constants_of(family)), state, data, size, shorter, constants,
                   reading);
    return (uint32_t)take_shorter(family, shorter, size, constants);
}

/* A kernel can only jump to a function that returns what it does. With one for each CRC, a program
 * links only the tables that it uses. */
OUT_OF_LINE uint32_t shortened_crc32c(uint64_t state, const uint8_t *data, size_t size,
                                      uint32_t xorout, enum reading reading) {
    return shortened_narrow(FAMILY_CRC32C, state, data, size, reading) ^ xorout;
}

OUT_OF_LINE uint32_t shortened_crc32(uint64_t state, const uint8_t *data, size_t size,
                                     uint32_t xorout, enum reading reading) {
    return shortened_narrow(FAMILY_CRC32, state, data, size, reading) ^ xorout;
}

OUT_OF_LINE uint64_t shortened64(uint64_t state, const uint8_t *data, size_t size,
                                 const struct constants *constants, uint64_t xorout,
                                 enum reading reading) {
    _Alignas(CACHE_LINE) uint8_t shorter[SHORTER_MAX];
    const bool reflected = constants->reflected;
    size = shorten(constants->network, message_order(state, reflected), data, size, shorter,
                   constants, reading);
    return xorout ^ (reflected ? take_shorter(FAMILY_REFLECTED, shorter, size, constants)
                               : take_shorter(FAMILY_UNREFLECTED, shorter, size, constants));
}

/* For a CRC whose network the backend has. It returns the state ^ xorout. */
INLINE uint64_t network(enum family family, uint64_t state, const uint8_t *data, size_t size,
                        const struct constants *constants, uint64_t xorout, enum reading reading) {
#ifdef FOLDED_NETWORK
    if (family != FAMILY_REFLECTED && network_of(family, constants) == NETWORK_CRC32) {
        return folded_network(family, state, data, size, constants, xorout, reading);
    }
#endif
    if (is_narrow(family)) {
        return family == FAMILY_CRC32C
                   ? shortened_crc32c(state, data, size, (uint32_t)xorout, reading)
                   : shortened_crc32(state, data, size, (uint32_t)xorout, reading);
    }
    return shortened64(state, data, size, constants, xorout, reading);
}

#endif
