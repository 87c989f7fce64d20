#include "baselines.h"

#include <string.h>

#ifdef __x86_64__
#include <nmmintrin.h>
#define STEP(x86, arm) x86
#elif defined(__aarch64__)
#include <arm_acle.h>
#define STEP(x86, arm) arm
#endif

#ifdef HAVE_ONE_STREAM
uint32_t one_stream_crc32c(uint32_t state, const void *data, size_t size) {
    const uint8_t *next = data, *end = next + size;
    for (; end - next >= 8; next += 8) {
        uint64_t word;
        memcpy(&word, next, sizeof word);
        state = (uint32_t)STEP(_mm_crc32_u64, __crc32cd)(state, word);
    }
    if (end - next >= 4) {
        uint32_t word;
        memcpy(&word, next, sizeof word);
        state = STEP(_mm_crc32_u32, __crc32cw)(state, word);
        next += 4;
    }
    for (; next != end; next++) {
        state = STEP(_mm_crc32_u8, __crc32cb)(state, *next);
    }
    return state;
}
#endif
