/* What follows from a CRC's family. The family is always a constant, so none of this costs time. */
#ifndef HOTLOOP_KERNELS_FAMILY_H
#define HOTLOOP_KERNELS_FAMILY_H

#include "kernels/contract/instruction.h"

INLINE bool is_reflected(enum family family) {
    return family != FAMILY_UNREFLECTED;
}

/* Whether its polynomial is fixed, and of 32 bits. */
INLINE bool is_fixed32(enum family family) {
    return family != FAMILY_REFLECTED && family != FAMILY_UNREFLECTED;
}

INLINE bool has_instruction(enum family family) {
    return HAS_INSTRUCTION &&
           (family == FAMILY_CRC32C || (family == FAMILY_CRC32 && INSTRUCTION_KNOWS_CRC32));
}

/* For a family with an instruction that is only known at run time, which of the two it is. */
INLINE bool is_crc32c(enum family family) {
    return family == FAMILY_CRC32C || !INSTRUCTION_KNOWS_CRC32;
}

/* For CRC-32C and CRC-32. */
INLINE const struct constants *constants_of(enum family family) {
    return family == FAMILY_CRC32C ? &hotloop_constants_crc32c : &hotloop_constants_crc32;
}

#endif
