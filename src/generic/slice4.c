/* The portable backend's CRCs: it has no multiplier and no instruction. */
#include "generic/xors.h"

#define ONLY_TABLES 1
#define NETWORKS(USE) BASELINE_NETWORKS(USE)
#define QUARTERS_BEAT_NETWORKS false

#include "kernels/crc_kernels.h"

DEFINE_CRC_KERNELS(slice4)

/* The legacy CRC takes bytes from the top of its state, so in message order that is swapped. */
uint32_t hotloop_slice4_pg_legacy(uint32_t crc, const void *data, size_t size) {
    return ~byte_swap32((uint32_t)route(FAMILY_PG_LEGACY, byte_swap32(~crc), data, size, NULL, 0));
}
