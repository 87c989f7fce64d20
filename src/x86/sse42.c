/* Nehalem: the crc32 instruction. */
#include "x86/instruction.h"
#include "x86/x86.h"

#include "generic/instruction_backend.inc"

const struct backend hotloop_backend_sse42 = {
    .name = "sse42", CRC_KERNELS, .shift = hotloop_bitwise_shift, SCAN_KERNELS(sse2)};
