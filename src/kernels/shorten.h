/* The way to an XOR network. Most are shorteners, and the backend's own method then takes the
 * shorter message. */
#ifndef HOTLOOP_KERNELS_SHORTEN_H
#define HOTLOOP_KERNELS_SHORTEN_H

#include "kernels/fold.h"
#include "kernels/shortener.h"
#include "kernels/slice.h"

/* Beside a multiplier, each polynomial's network is folded as it comes or is a shortener. A tuning
 * says when, from NAME_NETWORK_TAKES up. */
#define TAKES(xors, name) PASTE(xors, _##name##_TAKES)
#define OFFER(USE, name, xors) CALL(USE, name, xors, TAKES(xors, name))

#define OFFER_16_BITS(USE)                                                                         \
    OFFER(USE, T10DIF, SHORTENERS)                                                                 \
    OFFER(USE, CCITT, SHORTENERS)                                                                  \
    OFFER(USE, ARC, SHORTENERS)

/* The backend's folded networks; and its shorteners, each with the least that it is given. */
#if RING_REGISTERS == 32
#define NETWORK CRC32_THREE_WAY
#include "kernels/folded_network.h"
#define NETWORK CRC32_MIXED
#include "kernels/folded_network.h"
#define NETWORK T10DIF_UNSTORED
#include "kernels/folded_network.h"
#define NETWORK CCITT_UNSTORED
#include "kernels/folded_network.h"
#define NETWORK ARC_UNSTORED
#include "kernels/folded_network.h"
#define EACH_FOLDED(USE)                                                                           \
    USE(CRC32, CRC32_THREE_WAY)                                                                    \
    USE(T10DIF, T10DIF_UNSTORED) USE(CCITT, CCITT_UNSTORED) USE(ARC, ARC_UNSTORED)
#define EACH_NETWORK(USE) OFFER(USE, PERIODIC, SHORTENERS)
#elif RING_REGISTERS == 16
#define NETWORK CRC32
#include "kernels/folded_network.h"
#define EACH_FOLDED(USE) USE(CRC32, CRC32)
#define EACH_NETWORK(USE) OFFER_16_BITS(USE) OFFER(USE, PERIODIC, SHORTENERS)
#elif defined(SHORTENERS)
#define EACH_FOLDED(USE)
#define EACH_NETWORK(USE)                                                                          \
    OFFER(USE, CRC32, SHORTENERS)                                                                  \
    OFFER_16_BITS(USE) OFFER(USE, PERIODIC, SHORTENERS)
#else
#define EACH_FOLDED(USE)
#define EACH_NETWORK(USE) NETWORKS(USE)
#endif

#ifdef SHORTENERS
#define FOLDED_TAKES(name, network) name##_NETWORK_TAKES = LEAST_STEPS(network) * CHUNK_BYTES,
#define SHORTENER_TAKES(name, xors, takes) name##_NETWORK_TAKES = (takes),
enum { EACH_FOLDED(FOLDED_TAKES) EACH_NETWORK(SHORTENER_TAKES) };
#endif

#define CHECK_LIMITS(name, xors, from)                                                             \
    LIMIT(xors##_##name##_TAKES, from, "a shortener needs a round and a remainder");               \
    LIMIT(HAS_MULTIPLIER ? FOLD_STRIDE + 1 : ALIGNED_BRAIDS_MIN, xors##_##name##_WRITES,           \
          "the backend's own method needs that much");
EACH_NETWORK(CHECK_LIMITS)

INLINE enum network network_of(enum family family, const struct constants *constants) {
    if (!is_fixed32(family)) {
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
    return message_order(slice_in_braids(slicer_of(family, constants), 0, shorter, size),
                         is_reflected(family));
}

INLINE uint32_t shortened32(enum family family, uint64_t state, const uint8_t *data, size_t size,
                            enum reading reading) {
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
    return shortened32(FAMILY_CRC32C, state, data, size, reading) ^ xorout;
}

OUT_OF_LINE uint32_t shortened_crc32(uint64_t state, const uint8_t *data, size_t size,
                                     uint32_t xorout, enum reading reading) {
    return shortened32(FAMILY_CRC32, state, data, size, reading) ^ xorout;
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

#define IF_IT_IS_FOLDED(name, network)                                                             \
    if (network_of(family, constants) == NETWORK_##name) {                                         \
        return network##_folded(state, data, size, constants, xorout, reading);                    \
    }

/* For a CRC whose network the backend has. It returns the state ^ xorout. */
INLINE uint64_t network(enum family family, uint64_t state, const uint8_t *data, size_t size,
                        const struct constants *constants, uint64_t xorout, enum reading reading) {
    EACH_FOLDED(IF_IT_IS_FOLDED)
    if (is_fixed32(family)) {
        return family == FAMILY_CRC32C
                   ? shortened_crc32c(state, data, size, (uint32_t)xorout, reading)
                   : shortened_crc32(state, data, size, (uint32_t)xorout, reading);
    }
    return shortened64(state, data, size, constants, xorout, reading);
}

#endif
