/* Defines the shorteners that shortener.h declares, on the including file's chunks. */
#include "kernels/alone.h"

#ifndef HOTLOOP_KERNELS_XOR_KERNELS_H
#define HOTLOOP_KERNELS_XOR_KERNELS_H

#include "kernels/period.h"

#define NETWORK CRC32
#include "kernels/network.h"
#undef NETWORK
#define NETWORK CRC32C
#include "kernels/network.h"
#undef NETWORK
#define NETWORK CRC32_SPARSE
#include "kernels/network.h"
#undef NETWORK
#define NETWORK CRC32C_SPARSE
#include "kernels/network.h"
#undef NETWORK
#define NETWORK T10DIF
#include "kernels/network.h"
#undef NETWORK
#define NETWORK CCITT
#include "kernels/network.h"
#undef NETWORK
#define NETWORK ARC
#include "kernels/network.h"
#undef NETWORK
#define NETWORK NVME
#include "kernels/network.h"
#undef NETWORK
#define NETWORK NVME_HALVED
#include "kernels/network.h"
#undef NETWORK
#define NETWORK XZ_HALVED
#include "kernels/network.h"
#undef NETWORK
#define NETWORK XZ
#include "kernels/network.h"
#undef NETWORK

#define SHORTENER_THAT_RETURNS(function, result)                                                   \
    KERNEL size_t function(uint64_t state, const uint8_t *data, size_t size, uint8_t *shorter,     \
                           const struct constants *constants, enum reading reading) {              \
        (void)constants;                                                                           \
        return result;                                                                             \
    }

#define DEFINE_SHORTENER(id, chunk_bytes, name, network)                                           \
    _Static_assert((chunk_bytes) == CHUNK_BYTES, "it is declared with other chunks");              \
    _Static_assert(LEAST_STEPS(network) * CHUNK_BYTES <= SHORTER_MAX, "the remainder must fit");   \
    SHORTENER_THAT_RETURNS(hotloop_##id##_shorten_##name,                                          \
                           network##_shorten(state, data, size, shorter, reading))

#define DEFINE_PERIODIC_SHORTENER(id)                                                              \
    SHORTENER_THAT_RETURNS(                                                                        \
        hotloop_##id##_shorten_PERIODIC,                                                           \
        shorten_by_period(state, data, size, shorter, constants->period, reading))

#endif
