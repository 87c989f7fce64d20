/* Neoverse V1 and V2, and Apple M1: several multipliers, and a three-way XOR. */
#include "arm64/arm64.h"
#include "arm64/block.h"
#include "arm64/instruction.h"

#include "generic/one_block_vec.inc"

/* These fold about a vector a cycle, and start one CRC. */
#define FUSED_VECTORS 12
enum { FOLD_VECTORS = 12, STREAM_WORDS = 4, WEIGH32_MAX = FUSED_MIN - 1 };

#include "generic/fused_backend.inc"

const struct backend hotloop_backend_armv8_eor3 = {
    .name = "armv8-eor3", FUSED_KERNELS, SCAN_KERNELS(neon)};
