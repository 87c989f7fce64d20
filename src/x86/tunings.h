/* A line for each x86 core, in any order. docs/internals.md describes the columns, and
 * scripts/tune prints the line of the core that it runs on.
 *
 *   name, instruction set, basis, shape of batches, shape of copies, and then ladders for:
 *   CRC-32C, CRC-32, unreflected CRC-32, T10-DIF, 0x1021 and 0x8005, periods, and all other CRCs
 */
#ifndef HOTLOOP_X86_TUNINGS_H
#define HOTLOOP_X86_TUNINGS_H

/* clang-format off */
#define EACH_TUNING(TUNING, x) \
    TUNING(x, zen5,            vpclmul512,      MEASURED, c4w4, v2s16x1, (chain, 65, weigh, 512, fold, 1536, v3s8x1_ahead, 8*KiB, v2s16x1_ahead), (fold, 2*KiB, fold_ahead, 8*KiB, network_ahead), (fold_ahead, 8*KiB, network_ahead), (fold, 2*KiB, fold_ahead, 8*KiB, network_ahead), (fold_ahead, 4*KiB, network_ahead), (fold_ahead, 4*KiB, network), (fold, 1536, fold_ahead)) \
    TUNING(x, zen4,            vpclmul512,      DERIVED,  c2w6, v3s8x1,  (chain, 65, weigh, 1*KiB, fold, 4*KiB, v3s8x1_ahead, 64*KiB, v3s8x1), (fold, 4*KiB, network_mixed), (fold, 4*KiB, network_mixed), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 2560, network), (fold)) \
    TUNING(x, rocket_lake,     vpclmul512,      MODELLED, c2w6, v3s8x1,  (chain, 65, weigh, 1*KiB, fold), (fold), (fold), (fold), (fold), (fold, 4*KiB, network), (fold)) \
    TUNING(x, sapphire_rapids, vpclmul512_long, MODELLED, c4w4, v4s8x1,  (chain, 65, weigh, 256, weigh_s2, 1*KiB, fold), (fold), (fold), (fold), (fold), (fold, 8*KiB, network), (fold)) \
    TUNING(x, zen3,            vpclmul256,      MEASURED, c4w3, v4s8x1,  (chain, 65, weigh, 256, fold, 512, v4s8x1, 4*KiB, v2s8x2, 64*KiB, v2s8x2_quarters), (fold, 1536, network, 48*KiB, network_strips, 4097*KiB, quarters), (fold, 2*KiB, network, 48*KiB, network_strips), (fold, 1536, network, 48*KiB, network_strips), (network, 48*KiB, network_strips), (network, 64*KiB, network_strips), (fold, 64*KiB, quarters)) \
    TUNING(x, arrow_lake,      vpclmul256,      MODELLED, c4w4, v4s8x2,  (chain, 65, weigh, 256, weigh_s2, 1*KiB, v4s4x2), (fold), (fold), (fold, 8*KiB, network), (fold, 4*KiB, network), (fold, 2560, network), (fold)) \
    TUNING(x, alder_lake,      vpclmul256,      MODELLED, c4w4, v4s8x2,  (chain, 65, weigh, 256, weigh_s2, 1*KiB, v4s8x2), (fold), (fold), (fold, 8*KiB, network), (fold, 4*KiB, network), (fold, 2560, network), (fold)) \
    TUNING(x, gracemont,       vpclmul256,      MODELLED, c4w3, v2s8x2,  (chain, 65, weigh, 256, weigh_s4, 1*KiB, v2s8x2), (fold), (fold), (fold, 8*KiB, network), (fold, 4*KiB, network), (fold, 2560, network), (fold)) \
    TUNING(x, ice_lake,        avx512_vpclmul,  MODELLED, c4w4, v8s16x1, (chain, 65, weigh, 256, weigh_s3, 1*KiB, v8s16x1), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (network), (fold)) \
    TUNING(x, skylake_sp,      avx512,          MODELLED, c4w4, v8s16x1, (chain, 65, weigh, 256, weigh_s3, 1*KiB, v8s16x1), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (network), (fold)) \
    TUNING(x, centaur_cns,     avx512,          MODELLED, c4w4, v8s16x1, (chain, 65, weigh, 256, weigh_s4, 1*KiB, v1s8x2), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (network), (fold)) \
    TUNING(x, broadwell,       pclmul_avx2,     MODELLED, c4w4, v2s5x4,  (chain, 65, weigh, 256, weigh_s3, 1*KiB, v2s5x4), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (network), (fold)) \
    TUNING(x, zen2,            pclmul_avx2,     MODELLED, c4w2, v2s8x2,  (chain, 65, weigh, 256, weigh_s4, 1*KiB, v2s8x2), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (network), (fold)) \
    TUNING(x, zen1,            pclmul_avx2,     MODELLED, c4w4, v2s5x4,  (chain, 65, weigh, 256, weigh_s1, 1*KiB, v3s4x1), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (network), (fold)) \
    TUNING(x, knights_landing, pclmul_avx2,     MODELLED, c0w4, turns,   (chain, 33, weigh, 257, fold), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (network), (fold)) \
    TUNING(x, hygon_4g,        pclmul_avx2,     MODELLED, c4w4, turns,   (chain, 65, weigh, 257, fold), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (network), (fold)) \
    TUNING(x, excavator,       pclmul_avx2,     MODELLED, c4w0, turns,   (chain, 2560, tables), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (fold, 4*KiB, network), (network), (fold)) \
    TUNING(x, tremont,         pclmul,          MODELLED, c4w0, turns,   (chain, 65, weigh, 256, weigh_s2, 1*KiB, v4s8x1), (fold), (fold), (network), (network), (network), (fold)) \
    TUNING(x, jaguar,          pclmul,          MODELLED, c4w0, turns,   (chain, 65, weigh, 256, weigh_s1, 1*KiB, v4s4x1), (fold), (fold), (network), (network), (network), (fold)) \
    TUNING(x, goldmont,        pclmul,          MODELLED, c4w0, turns,   (chain, 256, streams, 1*KiB, v1s8x2), (network), (network), (network), (network), (network), (fold)) \
    TUNING(x, westmere,        pclmul,          MODELLED, c4w0, turns,   (chain, 256, streams), (network), (network), (network), (network), (network), (fold)) \
    TUNING(x, silvermont,      pclmul,          MODELLED, c0w0, turns,   (chain, 65, half_streams), (network), (network), (network), (network), (network), (fold)) \
    TUNING(x, piledriver,      pclmul,          MODELLED, c4w0, turns,   (chain, 2560, tables), (network), (network), (network), (network), (network), (fold)) \
    TUNING(x, zhaoxin,         pclmul,          MODELLED, c0w0, turns,   (tables), (network), (network), (network), (network), (network), (fold)) \
    TUNING(x, nehalem,         sse42,           MODELLED, c4w0, turns,   (chain, 256, streams)) \
    TUNING(x, dhyana,          sse42,           MODELLED, c4w0, turns,   (chain, 2560, tables)) \
    /* end */
/* clang-format on */

#endif
