/* The CRC instruction in 32-bit code. It knows both polynomials, and takes up to 4 bytes. */
#ifndef HOTLOOP_ARM_INSTRUCTION_H
#define HOTLOOP_ARM_INSTRUCTION_H

#include "backend.h"

#define INSTRUCTION_KNOWS_CRC32 true

#define CRC_STEP(width, state, word, family)                                                       \
    ((family) == FAMILY_CRC32C ? __builtin_arm_crc32c##width(state, word)                          \
                               : __builtin_arm_crc32##width(state, word))

INLINE uint32_t crc_u32(uint32_t state, uint32_t word, enum family family) {
    return CRC_STEP(w, state, word, family);
}

INLINE uint64_t crc_u64(uint64_t state, uint64_t word, enum family family) {
    return crc_u32(crc_u32((uint32_t)state, (uint32_t)word, family), (uint32_t)(word >> 32),
                   family);
}

INLINE uint32_t crc_u16(uint32_t state, uint16_t word, enum family family) {
    return CRC_STEP(h, state, word, family);
}

INLINE uint32_t crc_u8(uint32_t state, uint8_t word, enum family family) {
    return CRC_STEP(b, state, word, family);
}

#endif
