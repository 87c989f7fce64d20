/* The CRC32 extension without PMULL, as on a Raspberry Pi 4. */
#include "arm64/arm64.h"
#include "arm64/instruction.h"

#include "generic/instruction_backend.inc"

const struct backend hotloop_backend_armv8_crc = {
    .name = "armv8-crc", CRC_KERNELS, .shift = hotloop_bitwise_shift, SCAN_KERNELS(neon)};

const struct backend hotloop_backend_armv8_crc_scalar = {
    .name = "armv8-crc", CRC_KERNELS, .shift = hotloop_bitwise_shift, SCAN_KERNELS(word)};
