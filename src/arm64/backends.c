#include "arm64/arm64.h"

const struct candidate hotloop_candidates[] = {
    {&hotloop_backend_armv8_eor3, HAS_CRC | HAS_NEON | HAS_PMULL | HAS_EOR3},
    {&hotloop_backend_armv8_pmull, HAS_CRC | HAS_NEON | HAS_PMULL},
    {&hotloop_backend_armv8_crc, HAS_CRC | HAS_NEON},
    {&hotloop_backend_armv8_crc_scalar, HAS_CRC},
    {&hotloop_backend_slice4, 0},
    {NULL, 0},
};
