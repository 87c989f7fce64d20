/* The slice4 backend. The including file supplies what slice.inc asks for. */
#include "generic/slice.inc"

typedef uint64_t sparse_word;

INLINE sparse_word sparse_load(const uint8_t *bytes) {
    typedef sparse_word aligned_word __attribute__((may_alias));
    return *(const aligned_word *)(const void *)bytes;
}

#define sparse_beside(work) ((void)(work))

#include "generic/sparse.inc"

/* Multiples of the two polynomials. */
enum { SPARSE_DEGREE_MAX = 300 };
static const struct sparse_multiple sparse_crc32 = {300, 3, {155, 117, 89}};
static const struct sparse_multiple sparse_crc32c = {209, 4, {144, 54, 39, 14}};

/* What is left after aligning must be enough for the lanes. */
enum { LANES_FROM = LANES_MIN + WORD_ALIGNMENT - 1 };

OUT_OF_LINE uint64_t narrow_lanes(uint64_t state, const uint8_t *data, size_t size,
                                  const void *tables) {
    return slice((struct slicer){false, tables}, state, data, size, true);
}

OUT_OF_LINE uint64_t wide_lanes(uint64_t state, const uint8_t *data, size_t size,
                                const void *tables) {
    return slice((struct slicer){true, tables}, state, data, size, true);
}

INLINE uint64_t sliced(struct slicer slicer, uint64_t state, const uint8_t *data, size_t size) {
    if (size < SLICE_BYTES) {
        return slice_odd_bytes(slicer, state, data, size);
    }
    if (LIKELY(size < LANES_FROM)) {
        return slice(slicer, state, data, size, false);
    }
    return (slicer.wide ? wide_lanes : narrow_lanes)(state, data, size, slicer.tables);
}

_Static_assert(SPARSE_MIN >= 8 * SPARSE_DEGREE_MAX + 7, "a turn must fit after aligning");

INLINE uint64_t sparse_then_sliced(uint64_t state, const uint8_t *data, size_t size,
                                   bool castagnoli) {
    const struct sparse_multiple *multiple = castagnoli ? &sparse_crc32c : &sparse_crc32;
    const struct slicer slicer = slicer32(castagnoli);
    uint64_t ring[SPARSE_DEGREE_MAX];
    const size_t turn = multiple->degree * sizeof *ring, head = bytes_to_align(data, 8);
    const size_t turns = (size - head) / turn, done = head + turns * turn;
    sparse_reduce(ring, sliced(slicer, state, data, head), data + head, turns, multiple, NULL);
    state = narrow_lanes(0, (const uint8_t *)ring, turn, slicer.tables);
    return sliced(slicer, state, data + done, size - done);
}

OUT_OF_LINE uint64_t long32(uint64_t state, const uint8_t *data, size_t size, bool castagnoli) {
    return castagnoli ? sparse_then_sliced(state, data, size, true)
                      : sparse_then_sliced(state, data, size, false);
}

INLINE uint32_t update32(uint32_t state, const uint8_t *data, size_t size, bool castagnoli) {
    if (size < SLICE_BYTES) { /* first of all, before any register is saved */
        return (uint32_t)slice_odd_bytes(slicer32(castagnoli), state, data, size);
    }
    if (UNLIKELY(size >= SPARSE_MIN)) {
        return (uint32_t)long32(state, data, size, castagnoli);
    }
    return (uint32_t)sliced(slicer32(castagnoli), state, data, size);
}

INLINE uint64_t update64(uint64_t state, const uint8_t *data, size_t size,
                         const struct constants *constants, bool reflected) {
    state = sliced(wide_slicer(constants), message_order(state, reflected), data, size);
    return message_order(state, reflected);
}

#include "generic/kernels.inc"

uint32_t hotloop_slice4_pg_legacy(uint32_t crc, const void *data, size_t size) {
    const struct slicer slicer = {false, &hotloop_tables_pg_legacy};
    const uint64_t state = sliced(slicer, __builtin_bswap32(~crc), data, size);
    return ~__builtin_bswap32((uint32_t)state);
}

const struct backend hotloop_backend_slice4 = {
    .name = "slice4", CRC_KERNELS, .shift = hotloop_bitwise_shift, SCAN_KERNELS(word)};
