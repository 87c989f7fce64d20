/* The Arm64 feature bits, and what the architecture's files share. */
#ifndef HOTLOOP_ARM64_H
#define HOTLOOP_ARM64_H

#include "backend.h"

enum {
    HAS_CRC = 1 << 0,
    HAS_PMULL = 1 << 1,
    HAS_EOR3 = 1 << 2, /* part of the SHA3 extension */
    HAS_NEON = 1 << 3,
};

INTERNAL const struct backend hotloop_backend_armv8_crc;
INTERNAL const struct backend hotloop_backend_armv8_crc_scalar;
INTERNAL const struct backend hotloop_backend_armv8_pmull;
INTERNAL const struct backend hotloop_backend_armv8_eor3;

DECLARE_SCANS(neon);

#endif
