/* Defines the shorteners that shortener.h declares, on the including file's lanes. */
#ifndef HOTLOOP_KERNELS_XOR_KERNELS_H
#define HOTLOOP_KERNELS_XOR_KERNELS_H

#include "kernels/period.h"

#define NETWORK CRC32
#include "kernels/network.h"
#define NETWORK CRC32_THREE_WAY
#include "kernels/network.h"
#define NETWORK CRC32C
#include "kernels/network.h"
#define NETWORK CRC32_SPARSE
#include "kernels/network.h"
#define NETWORK CRC32C_SPARSE
#include "kernels/network.h"
#define NETWORK T10DIF
#include "kernels/network.h"
#define NETWORK CCITT
#include "kernels/network.h"
#define NETWORK ARC
#include "kernels/network.h"
#define NETWORK NVME
#include "kernels/network.h"
#define NETWORK XZ
#include "kernels/network.h"

#define DEFINE_SHORTENER(id, lane_bytes, name, network)                                            \
    _Static_assert((lane_bytes) == LANE_BYTES, "it is declared with other lanes");                 \
    _Static_assert(LEAST_STEPS(network) * LANE_BYTES <= SHORTER_MAX, "the remainder must fit");    \
    KERNEL size_t hotloop_##id##_shorten_##name(uint64_t state, const uint8_t *data, size_t size,  \
                                                uint8_t *shorter,                                  \
                                                const struct constants *constants) {               \
        (void)constants;                                                                           \
        return network##_shorten(state, data, size, shorter);                                      \
    }

#define DEFINE_PERIODIC_SHORTENER(id)                                                              \
    KERNEL size_t hotloop_##id##_shorten_PERIODIC(uint64_t state, const uint8_t *data,             \
                                                  size_t size, uint8_t *shorter,                   \
                                                  const struct constants *constants) {             \
        return shorten_by_period(state, data, size, shorter, constants->period);                   \
    }

#endif
