/* The CRC instruction in plain C, a byte at a time. */
#ifndef HOTLOOP_KERNELS_PLAIN_INSTRUCTION_H
#define HOTLOOP_KERNELS_PLAIN_INSTRUCTION_H

#include "backend.h"

#ifndef INSTRUCTION_KNOWS_CRC32
#define INSTRUCTION_KNOWS_CRC32 false
#endif

OUT_OF_LINE uint32_t crc_of_low_bytes(uint32_t state, uint64_t word, size_t count,
                                      enum family family) {
    const struct tables32 *tables =
        family == FAMILY_CRC32C ? &hotloop_word_tables_crc32c : &hotloop_word_tables_crc32;
    for (; count > 0; count--, word >>= 8) {
        state = state >> 8 ^ tables->table[0][(state ^ word) & 0xff];
    }
    return state;
}

INLINE uint64_t crc_u64(uint64_t state, uint64_t word, enum family family) {
    return crc_of_low_bytes((uint32_t)state, word, 8, family);
}

INLINE uint32_t crc_u32(uint32_t state, uint32_t word, enum family family) {
    return crc_of_low_bytes(state, word, 4, family);
}

INLINE uint32_t crc_u16(uint32_t state, uint16_t word, enum family family) {
    return crc_of_low_bytes(state, word, 2, family);
}

INLINE uint32_t crc_u8(uint32_t state, uint8_t word, enum family family) {
    return crc_of_low_bytes(state, word, 1, family);
}

#endif
