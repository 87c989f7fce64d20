/* The portable backend's CRCs: it has no multiplier and no instruction. */
#include "generic/xors.h"

#define ONLY_TABLES 1

/* clang-format off */
#if HAS_FEW_REGISTERS
#define LARGE_NETWORKS(USE) \
    USE(CRC32, baseline, TABLES_LARGE_NETWORK_MIN) \
    USE(CRC32C, baseline, TABLES_LARGE_NETWORK_MIN)
#else
#define LARGE_NETWORKS(USE) \
    USE(CRC32, baseline, TABLES_NETWORK_MIN) \
    USE(CRC32C, baseline, TABLES_NETWORK_MIN) \
    USE(NVME, baseline, TABLES_LARGE_NETWORK_MIN) \
    USE(XZ, baseline, TABLES_LARGE_NETWORK_MIN)
#endif
#define NETWORKS(USE) \
    LARGE_NETWORKS(USE) \
    USE(T10DIF, baseline, TABLES_SMALL_NETWORK_MIN) \
    USE(CCITT, baseline, TABLES_SMALL_NETWORK_MIN) \
    USE(ARC, baseline, TABLES_SMALL_NETWORK_MIN) \
    USE(PERIODIC, baseline, TABLES_SMALL_NETWORK_MIN)
/* clang-format on */
#define QUARTERS_BEAT_NETWORKS false

#include "kernels/crc_kernels.h"

DEFINE_CRC_KERNELS(slice4)

/* The legacy CRC takes bytes from the top of its state, so in message order that is swapped. */
uint32_t hotloop_slice4_pg_legacy(uint32_t crc, const void *data, size_t size) {
    return ~byte_swap32((uint32_t)route(FAMILY_PG_LEGACY, byte_swap32(~crc), data, size, NULL, 0));
}
