/* Turns a backend's bodies into its kernels, and defines CRC_KERNELS to list them in its table.
 * The including file supplies these, from state to state:
 *
 *   uint32_t update32(state, data, size, castagnoli)        CRC-32C, or else CRC-32
 *   uint64_t update64(state, data, size, constants, reflected)   any CRC
 */
#include "backend.h"

#define KERNEL LINE_ALIGNED OUT_OF_LINE

KERNEL uint32_t crc32c_kernel(uint32_t crc, const void *data, size_t size) {
    return ~update32(~crc, data, size, true);
}

KERNEL uint32_t crc32c_raw_kernel(uint32_t state, const void *data, size_t size) {
    return update32(state, data, size, true);
}

KERNEL uint32_t crc32c_pieces_kernel(uint32_t state, const hotloop_piece *pieces, size_t count) {
    for (; count > 0; count--, pieces++) {
        state = update32(state, pieces->data, pieces->size, true);
    }
    return state;
}

KERNEL uint32_t crc32_kernel(uint32_t crc, const void *data, size_t size) {
    return ~update32(~crc, data, size, false);
}

KERNEL uint64_t crc64_kernel(uint64_t crc, const void *data, size_t size,
                             const struct constants *constants) {
    return ~update64(~crc, data, size, constants, true);
}

KERNEL uint64_t unreflected_kernel(uint64_t state, const uint8_t *data, size_t size,
                                   const struct constants *constants) {
    return update64(state, data, size, constants, false);
}

/* The other families share the code above, at the price of a call. */
static uint64_t crc32c_family_kernel(uint64_t state, const uint8_t *data, size_t size,
                                     const struct constants *constants) {
    (void)constants;
    return crc32c_raw_kernel((uint32_t)state, data, size);
}

static uint64_t crc32_family_kernel(uint64_t state, const uint8_t *data, size_t size,
                                    const struct constants *constants) {
    (void)constants;
    return ~crc32_kernel(~(uint32_t)state, data, size);
}

static uint64_t reflected_kernel(uint64_t state, const uint8_t *data, size_t size,
                                 const struct constants *constants) {
    return ~crc64_kernel(~state, data, size, constants);
}

#define CRC_KERNELS                                                                                \
    .crc32c = crc32c_kernel, .crc32c_raw = crc32c_raw_kernel, .crc32 = crc32_kernel,               \
    .crc64 = crc64_kernel, .crc32c_pieces = crc32c_pieces_kernel,                                  \
    .update = {crc32c_family_kernel, crc32_family_kernel, reflected_kernel, unreflected_kernel}
