/* The CRC32 extension, for one_stream.inc. It knows both polynomials. */
#ifndef HOTLOOP_ARM64_INSTRUCTION_H
#define HOTLOOP_ARM64_INSTRUCTION_H

#include "compiler.h"

#include <arm_acle.h>

enum { INSTRUCTION_KNOWS_CRC32 = true };

INLINE uint64_t crc_u64(uint64_t state, uint64_t word, bool castagnoli) {
    return castagnoli ? __crc32cd((uint32_t)state, word) : __crc32d((uint32_t)state, word);
}

INLINE uint32_t crc_u32(uint32_t state, uint32_t word, bool castagnoli) {
    return castagnoli ? __crc32cw(state, word) : __crc32w(state, word);
}

INLINE uint32_t crc_u16(uint32_t state, uint16_t word, bool castagnoli) {
    return castagnoli ? __crc32ch(state, word) : __crc32h(state, word);
}

INLINE uint32_t crc_u8(uint32_t state, uint8_t word, bool castagnoli) {
    return castagnoli ? __crc32cb(state, word) : __crc32b(state, word);
}

#endif
