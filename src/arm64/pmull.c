/* Cortex-A53 to Neoverse N1: PMULL and the CRC32 extension. */
#include "arm64/arm64.h"
#include "arm64/block.h"
#include "arm64/instruction.h"

#include "generic/one_block_vec.inc"

/* Neoverse N1 starts one multiply and one CRC a cycle: 12 of each in a round. */
#define FUSED_VECTORS 6
enum { FOLD_VECTORS = 6, STREAM_WORDS = 4, WEIGH32_MAX = WEIGH_MAX };

#include "generic/fused_backend.inc"

const struct backend hotloop_backend_armv8_pmull = {
    .name = "armv8-pmull", FUSED_KERNELS, SCAN_KERNELS(neon)};
