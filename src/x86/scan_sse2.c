/* The scans on SSE2. */
#include "x86/scan_mask.h"
#include "x86/x86.h"

#include <immintrin.h>

#define SCAN(name) hotloop_sse2_##name
#define SHORTER(name) hotloop_word_##name

typedef __m128i chunk;

enum { CHUNK_BYTES = 16, CHUNK_ALIGNMENT = 1 };

#define chunk_load(bytes) _mm_loadu_si128((const void *)(bytes))
#define chunk_repeat(word) _mm_set1_epi64x((long long)(word))
#define chunk_repeat8(byte) _mm_set1_epi8((char)(byte))
#define chunk_and _mm_and_si128
#define chunk_or _mm_or_si128
#define chunk_equal8 _mm_cmpeq_epi8
#define chunk_equal32 _mm_cmpeq_epi32
#define flagged(flags) ((uint32_t)_mm_movemask_epi8(flags))
#define unflagged(flags) (flagged(flags) ^ UINT16_MAX)

#define chunk_at_most8(a, b) chunk_equal8(_mm_min_epu8(a, b), a)

#include "generic/scan.inc"
