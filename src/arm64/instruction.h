/* The CRC instruction on the CRC32 extension. It knows both polynomials. */
#ifndef HOTLOOP_ARM64_INSTRUCTION_H
#define HOTLOOP_ARM64_INSTRUCTION_H

#include "backend.h"

#define INSTRUCTION_KNOWS_CRC32 true

INLINE uint64_t crc_u64(uint64_t state, uint64_t word, enum family family) {
    return family == FAMILY_CRC32C ? ARM64_CRC_OF_64_BITS(crc32c)((uint32_t)state, word)
                                   : ARM64_CRC_OF_64_BITS(crc32)((uint32_t)state, word);
}

INLINE uint32_t crc_u32(uint32_t state, uint32_t word, enum family family) {
    return family == FAMILY_CRC32C ? ARM64_CRC(crc32cw)(state, word)
                                   : ARM64_CRC(crc32w)(state, word);
}

INLINE uint32_t crc_u16(uint32_t state, uint16_t word, enum family family) {
    return family == FAMILY_CRC32C ? ARM64_CRC(crc32ch)(state, word)
                                   : ARM64_CRC(crc32h)(state, word);
}

INLINE uint32_t crc_u8(uint32_t state, uint8_t word, enum family family) {
    return family == FAMILY_CRC32C ? ARM64_CRC(crc32cb)(state, word)
                                   : ARM64_CRC(crc32b)(state, word);
}

#endif
