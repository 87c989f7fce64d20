/* The portable backend's CRCs: it has no multiplier and no instruction. */
#include "architecture.h"
#include "generic/xors.h"

#define ONLY_TABLES 1
#if SAVES_SPACE
#define ONLY_WORD_TABLES 1
#else
#define NETWORKS(USE) BASELINE_NETWORKS(USE)
#endif

#include "kernels/crc_kernels.h"

DEFINE_CRC_KERNELS(slice4)

/* The legacy CRC takes bytes from the top of its state, so in message order that is swapped. */
uint32_t hotloop_slice4_pg_legacy(uint32_t crc, const void *data, size_t size) {
    return ~byte_swap32((uint32_t)route(FAMILY_PG_LEGACY, byte_swap32(~crc), data, size, NULL, 0));
}

#if HAS_ONE_BACKEND
uint32_t hotloop_slice4_by_word_tables(uint32_t state, const uint8_t *data, size_t size,
                                       const struct tables32 *word_tables) {
    return single_steps32(state, data, size, word_tables);
}
#endif
