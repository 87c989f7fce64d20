/* CRC-32C without a call, for small sizes such as a record's header.
 *
 * It is inlined when the including file is built for a CPU with the instruction (-msse4.2 on
 * x86-64, +crc on little-endian Arm64), for a constant size up to HOTLOOP_INLINE_MAX and for any
 * other size under half of that. Any other call goes to the library. The results are the same.
 */
#ifndef HOTLOOP_CRC_INLINE_H
#define HOTLOOP_CRC_INLINE_H

#include <hotloop/crc.h>

#if __STDC_HOSTED__ || !(defined(__GNUC__) || defined(__clang__))
#include <string.h>
#endif

#define HOTLOOP_INLINE_MAX 64

#if defined(__GNUC__) && defined(__x86_64__) && defined(__SSE4_2__)
#if __STDC_HOSTED__ /* GCC's header needs the C library, so the steps below are builtins */
#include <nmmintrin.h>
#endif
#define HOTLOOP_PRIVATE_STEP(x86, arm) x86
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_FEATURE_CRC32)
#include <arm_acle.h>
#define HOTLOOP_PRIVATE_STEP(x86, arm) arm
#endif

/* Like hotloop_crc32c_raw. */
static HOTLOOP_ALWAYS_INLINE uint32_t hotloop_crc32c_raw_inline(uint32_t state, const void *data,
                                                                size_t size) {
#ifdef HOTLOOP_PRIVATE_STEP
    if (__builtin_expect(
            size <= (__builtin_constant_p(size) ? HOTLOOP_INLINE_MAX : HOTLOOP_INLINE_MAX / 2 - 1),
            1)) {
        const unsigned char *next = HOTLOOP_PRIVATE_CAST(const unsigned char *, data);
#if !defined(__clang__) && __GNUC__ >= 8
#pragma GCC unroll 8
#endif
        for (size_t words = size / 8; words > 0; words--, next += 8) {
            uint64_t word;
            HOTLOOP_PRIVATE_COPY(&word, next, 8);
            state = HOTLOOP_PRIVATE_CAST(
                uint32_t, HOTLOOP_PRIVATE_STEP(__builtin_ia32_crc32di, __crc32cd)(state, word));
        }
        if (!__builtin_constant_p(size) && size > 8 && size % 8 != 0) {
            /* The last `bits` bits in one step, which spares three unpredictable branches. Leading
             * zeros don't change state 0, and the part of the state beyond them moves down. */
            const size_t bits = size % 8 * 8;
            uint64_t word;
            HOTLOOP_PRIVATE_COPY(&word, next + size % 8 - 8, 8);
            word = (word >> (64 - bits) ^ state) << (64 - bits);
            return HOTLOOP_PRIVATE_CAST(
                uint32_t, HOTLOOP_PRIVATE_STEP(__builtin_ia32_crc32di, __crc32cd)(0, word) ^
                              HOTLOOP_PRIVATE_CAST(uint64_t, state) >> bits);
        }
        if (size & 4) {
            uint32_t word;
            HOTLOOP_PRIVATE_COPY(&word, next, 4);
            state = HOTLOOP_PRIVATE_STEP(__builtin_ia32_crc32si, __crc32cw)(state, word);
            next += 4;
        }
        if (size & 2) {
            uint16_t word;
            HOTLOOP_PRIVATE_COPY(&word, next, 2);
            state = HOTLOOP_PRIVATE_STEP(__builtin_ia32_crc32hi, __crc32ch)(state, word);
            next += 2;
        }
        return size & 1 ? HOTLOOP_PRIVATE_STEP(__builtin_ia32_crc32qi, __crc32cb)(state, *next)
                        : state;
    }
#undef HOTLOOP_PRIVATE_STEP
#endif
    return hotloop_crc32c_raw(state, data, size);
}

/* Like hotloop_crc32c. */
static HOTLOOP_ALWAYS_INLINE uint32_t hotloop_crc32c_inline(uint32_t crc, const void *data,
                                                            size_t size) {
    return ~hotloop_crc32c_raw_inline(~crc, data, size);
}

#endif
