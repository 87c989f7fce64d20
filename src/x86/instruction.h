/* SSE4.2's crc32 instruction, for one_stream.inc. It only knows CRC-32C. */
#ifndef HOTLOOP_X86_INSTRUCTION_H
#define HOTLOOP_X86_INSTRUCTION_H

#include "compiler.h"

#include <nmmintrin.h>

enum { INSTRUCTION_KNOWS_CRC32 = false };

#define crc_u64(state, word, castagnoli) ((void)(castagnoli), (uint64_t)_mm_crc32_u64(state, word))
#define crc_u32(state, word, castagnoli) ((void)(castagnoli), _mm_crc32_u32(state, word))
#define crc_u16(state, word, castagnoli) ((void)(castagnoli), _mm_crc32_u16(state, word))
#define crc_u8(state, word, castagnoli) ((void)(castagnoli), _mm_crc32_u8(state, word))

#endif
