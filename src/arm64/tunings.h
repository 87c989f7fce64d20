/* A line for each Arm64 core, in any order. docs/internals.md describes the columns, and
 * scripts/tune prints the line of the core that it runs on.
 *
 *   name, instruction set, basis, shape of batches, shape of copies, and then ladders for:
 *   CRC-32C, CRC-32, unreflected CRC-32, T10-DIF, 0x1021 and 0x8005, periods, and all other CRCs
 */
#ifndef HOTLOOP_ARM64_TUNINGS_H
#define HOTLOOP_ARM64_TUNINGS_H

/* clang-format off */
#define EACH_TUNING(TUNING, x) \
    TUNING(x, neoverse_v2,  eor3,              MODELLED, c4w4, v3s9x1,  (chain, 65, weigh, 256, weigh_s1, 1*KiB, v3s9x1), (chain, 65, weigh, 256, weigh_s1, 1*KiB, v3s9x1), (fold), (fold), (fold), (fold, 4*KiB, network), (fold)) \
    TUNING(x, cortex_a510,  pmull_beside_eor3, MODELLED, c4w0, turns,   (chain, 256, streams), (chain, 256, streams), (fold), (fold), (fold), (network), (fold)) \
    TUNING(x, neoverse_n1,  pmull,             MODELLED, c4w4, v6s12x1, (chain, 65, weigh, 256, weigh_s2, 1*KiB, v6s12x1), (chain, 65, weigh, 256, weigh_s2, 1*KiB, v6s12x1), (fold), (fold), (fold), (network), (fold)) \
    TUNING(x, cortex_a55,   pmull,             MODELLED, c4w0, turns,   (chain, 256, streams), (chain, 256, streams), (fold), (fold), (fold), (network), (fold)) \
    TUNING(x, cortex_a72,   crc32,             MODELLED, c4w0, turns,   (chain, 256, streams), (chain, 256, streams)) \
    TUNING(x, without_neon, crc32_alone,       MODELLED, c4w0, turns,   (chain, 256, streams), (chain, 256, streams)) \
    /* end */
/* clang-format on */

#endif
