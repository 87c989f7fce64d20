/* The slice4 backend. The including file supplies what slice.inc asks for. */
#include "generic/slice.inc"
#include "generic/sparse.h"

enum { LANES_FROM = LANES_MIN + WORD_ALIGNMENT - 1 };

OUT_OF_LINE uint64_t narrow_lanes(uint64_t state, const uint8_t *data, size_t size,
                                  const struct slicing_tables *tables) {
    return slice(tables, state, data, size, false, true);
}

OUT_OF_LINE uint64_t wide_lanes(uint64_t state, const uint8_t *data, size_t size,
                                const struct slicing_tables *tables) {
    return slice(tables, state, data, size, true, true);
}

INLINE uint64_t sliced(uint64_t state, const uint8_t *data, size_t size,
                       const struct slicing_tables *tables, bool wide) {
    if (LIKELY(size < LANES_FROM)) {
        return slice(tables, state, data, size, wide, false);
    }
    return (wide ? wide_lanes : narrow_lanes)(state, data, size, tables);
}

_Static_assert(SPARSE_MIN >= 2 * 8 * SPARSE_DEGREE_MAX + 7, "two turns must fit after aligning");

INLINE uint64_t sparse_then_sliced(uint64_t state, const uint8_t *data, size_t size,
                                   bool castagnoli) {
    const struct sparse_multiple *multiple = castagnoli ? &sparse_crc32c : &sparse_crc32;
    const struct slicing_tables *tables = &constants32(castagnoli)->slicing;
    uint64_t ring[SPARSE_DEGREE_MAX];
    const size_t turn = multiple->degree * sizeof *ring, head = bytes_to_align(data, 8);
    const size_t turns = (size - head) / turn, done = head + turns * turn;
    sparse_reduce(ring, sliced(state, data, head, tables, false), data + head, turns, multiple);
    state = narrow_lanes(0, (const uint8_t *)ring, turn, tables);
    return sliced(state, data + done, size - done, tables, false);
}

OUT_OF_LINE uint64_t long32(uint64_t state, const uint8_t *data, size_t size, bool castagnoli) {
    return castagnoli ? sparse_then_sliced(state, data, size, true)
                      : sparse_then_sliced(state, data, size, false);
}

INLINE uint32_t update32(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    if (UNLIKELY(size >= SPARSE_MIN)) {
        return (uint32_t)long32(state, data, size, castagnoli);
    }
    return (uint32_t)sliced(state, data, size, &constants32(castagnoli)->slicing, false);
}

INLINE uint64_t update64(uint64_t state, const uint8_t *data, size_t size,
                         const struct constants *constants, bool reflected) {
    state = sliced(message_order(state, reflected), data, size, &constants->slicing, true);
    return message_order(state, reflected);
}

#include "generic/kernels.inc"

uint32_t hotloop_slice4_pg_legacy(uint32_t crc, const void *data, size_t size) {
    uint64_t state = sliced(__builtin_bswap32(~crc), data, size, &hotloop_slicing_pg_legacy, false);
    return ~__builtin_bswap32((uint32_t)state);
}

const struct backend hotloop_backend_slice4 = {
    .name = "slice4", CRC_KERNELS, .shift = hotloop_bitwise_shift, SCAN_KERNELS(word)};
