/* The scans on AVX2. */
#include "x86/scan_mask.h"
#include "x86/x86.h"

#include <immintrin.h>

#define SCAN(name) hotloop_avx2_##name
/* GCC may start on the vectors before it tests the size, and then forget to clear them. */
#define SHORTER(name) (_mm256_zeroupper(), hotloop_sse2_##name)

typedef __m256i chunk;

enum { CHUNK_BYTES = 32, CHUNK_ALIGNMENT = 1 };

#define chunk_load(bytes) _mm256_loadu_si256((const void *)(bytes))
#define chunk_repeat(word) _mm256_set1_epi64x((long long)(word))
#define chunk_repeat8(byte) _mm256_set1_epi8((char)(byte))
#define chunk_and _mm256_and_si256
#define chunk_or _mm256_or_si256
#define chunk_equal8 _mm256_cmpeq_epi8
#define chunk_equal32 _mm256_cmpeq_epi32
#define flagged(flags) ((uint32_t)_mm256_movemask_epi8(flags))
#define unflagged(flags) (flagged(flags) ^ UINT32_MAX)

#define chunk_at_most8(a, b) chunk_equal8(_mm256_min_epu8(a, b), a)

#include "generic/scan.inc"
