/* The CRC instruction on SSE4.2. It only knows CRC-32C. */
#ifndef HOTLOOP_X86_INSTRUCTION_H
#define HOTLOOP_X86_INSTRUCTION_H

#include "backend.h"

#include "x86/sse_intrinsics.h"

#define INSTRUCTION_KNOWS_CRC32 false

INLINE uint64_t crc_u64(uint64_t state, uint64_t word, enum family family) {
    (void)family;
#if IS_X86_64
    return _mm_crc32_u64(state, word);
#else
    return _mm_crc32_u32(_mm_crc32_u32((uint32_t)state, (uint32_t)word), (uint32_t)(word >> 32));
#endif
}

INLINE uint32_t crc_u32(uint32_t state, uint32_t word, enum family family) {
    (void)family;
    return _mm_crc32_u32(state, word);
}

INLINE uint32_t crc_u16(uint32_t state, uint16_t word, enum family family) {
    (void)family;
    return _mm_crc32_u16(state, word);
}

INLINE uint32_t crc_u8(uint32_t state, uint8_t word, enum family family) {
    (void)family;
    return _mm_crc32_u8(state, word);
}

#endif
