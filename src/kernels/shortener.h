/* XOR is a capability of its own, apart from the multiplier. A file of XOR kernels makes
 * shorteners on one kind of register, and any backend's NETWORKS may name them. */
#ifndef HOTLOOP_KERNELS_SHORTENER_H
#define HOTLOOP_KERNELS_SHORTENER_H

#include "constants/constants.h"
#include "constants/networks.h"

/* How a network reads its input: as it comes; prefetching, as in prefetch.h; or as several streams
 * of addresses. Chunks of under 32 bytes hardly outrun memory, and never prefetch. Those of 64 have
 * no strips. */
enum reading { AS_IT_COMES, AHEAD, IN_STRIPS };

/* Writes a shorter message that has, from state 0, the CRC which this one has from `state`, and
 * returns its size. `state` is in message order. `shorter` is aligned to a cache line. */
typedef size_t shortener(uint64_t state, const uint8_t *data, size_t size, uint8_t *shorter,
                         const struct constants *constants, enum reading reading);

enum { SHORTER_MAX = 2816 };

/* `name` is a polynomial's in enum network, and `network` one for it in constants/networks.h. The
 * enum has the least that the shortener takes, and the least that it writes. */
#define DECLARE_SHORTENER(id, chunk_bytes, name, network)                                          \
    enum {                                                                                         \
        id##_##name##_TAKES = LEAST_STEPS(network) * (chunk_bytes),                                \
        id##_##name##_WRITES = DRAINED_STEPS(network) * (chunk_bytes)                              \
    };                                                                                             \
    INTERNAL shortener hotloop_##id##_shorten_##name;

#define DECLARE_PERIODIC_SHORTENER(id)                                                             \
    enum { id##_PERIODIC_TAKES = PERIOD_MAX + 1, id##_PERIODIC_WRITES = PERIOD_MAX + 1 };          \
    INTERNAL shortener hotloop_##id##_shorten_PERIODIC;

#endif
