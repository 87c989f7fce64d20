/* What XOR_PRIMITIVES must define on chunks, for the methods that need only XOR. Neither byte order
 * nor bit order enters. The constant CHUNKS_MUST_ALIGN says whether a network has to align its
 * loads on any input. */
#ifndef HOTLOOP_KERNELS_CONTRACT_CHUNK_XOR_H
#define HOTLOOP_KERNELS_CONTRACT_CHUNK_XOR_H

#include "kernels/shortener.h"

#ifndef XOR_PRIMITIVES
#error "the XOR methods need XOR_PRIMITIVES"
#endif

#include XOR_PRIMITIVES

// NOLINTBEGIN(readability-redundant-declaration): a wrong signature must not compile
/* These two must have the sum computed there and then, or the compiler would regroup a network's
 * XORs until it ran out of registers. Where an instruction overwrites an operand, that should be
 * `a`. */
INLINE chunk chunk_xor(chunk a, chunk b);
INLINE chunk chunk_xor3(chunk a, chunk b, chunk c);

/* Runs after the last use of chunks. */
INLINE void chunk_leave(void);
// NOLINTEND(readability-redundant-declaration)

/* It may also define this, to make the compiler forget where a variable came from. */
#ifndef HIDE_CHUNK
#define HIDE_CHUNK(variable) ((void)(variable))
#endif

/* The word in the CPU's own order, and then zeros. */
INLINE chunk chunk_first(uint64_t word) {
    return (chunk){word};
}

INLINE chunk chunk_load(const uint8_t *bytes) {
    typedef chunk loadable OVER_BYTES(1);
    return *(const loadable *)(const void *)bytes;
}

INLINE chunk chunk_load_aligned(const uint8_t *bytes) {
    typedef chunk loadable OVER_BYTES(CHUNK_BYTES);
    return *(const loadable *)(const void *)bytes;
}

INLINE void chunk_store_aligned(uint8_t *bytes, chunk value) {
    typedef chunk storable OVER_BYTES(CHUNK_BYTES);
    *(storable *)(void *)bytes = value;
}

/* The second half of a chunk, and the first half of the next. No network asks that of other sizes.
 */
INLINE chunk chunk_between(chunk first, chunk next) {
#if CHUNK_BYTES == 16
    return (chunk){first[1], next[0]};
#else
    (void)first, (void)next;
    UNREACHABLE();
#endif
}

/* Ends a shortener that has written `written` bytes, with the rest of its input. */
INLINE size_t end_shorter(uint8_t *shorter, size_t written, const uint8_t *rest,
                          const uint8_t *end) {
    chunk_leave();
    if (rest != end) {
        copy_bytes(shorter + written, rest, (size_t)(end - rest));
    }
    return written + (size_t)(end - rest);
}

/* A state in message order, as what is added to the first chunk after it. */
INLINE chunk chunk_of_state(uint64_t state) {
    return chunk_first(IS_BIG_ENDIAN ? byte_swap64(state) : state);
}

#endif
