/* The entry points of <hotloop/crc.h>. */
#include "resolver.h"

#include <hotloop/crc.h>

uint32_t hotloop_crc32c(uint32_t crc, const void *data, size_t size) {
    return active_backend()->crc32c(crc, data, size);
}

uint32_t hotloop_crc32c_raw(uint32_t state, const void *data, size_t size) {
    return active_backend()->crc32c_raw(state, data, size);
}

hotloop_crc32c_raw_fn hotloop_crc32c_raw_kernel(void) {
    return resolved_backend()->crc32c_raw;
}

uint32_t hotloop_crc32(uint32_t crc, const void *data, size_t size) {
    return active_backend()->crc32(crc, data, size);
}

uint64_t hotloop_crc64_nvme(uint64_t crc, const void *data, size_t size) {
    return active_backend()->crc64(crc, data, size, &hotloop_constants_crc64_nvme);
}

uint64_t hotloop_crc64_xz(uint64_t crc, const void *data, size_t size) {
    return active_backend()->crc64(crc, data, size, &hotloop_constants_crc64_xz);
}

uint32_t hotloop_crc32_pg_legacy(uint32_t crc, const void *data, size_t size) {
    return hotloop_slice4_pg_legacy(crc, data, size);
}

/* With init equal to xorout the inversions cancel, and finished CRCs combine like states. */
static uint64_t combine(uint64_t a, uint64_t b, uint64_t size_b,
                        const struct constants *constants) {
    return resolved_backend()->shift(a, size_b, &constants->forward, constants) ^ b;
}

uint32_t hotloop_crc32c_combine(uint32_t a, uint32_t b, uint64_t size_b) {
    return (uint32_t)combine(a, b, size_b, &hotloop_constants_crc32c);
}

uint32_t hotloop_crc32_combine(uint32_t a, uint32_t b, uint64_t size_b) {
    return (uint32_t)combine(a, b, size_b, &hotloop_constants_crc32);
}

uint64_t hotloop_crc64_nvme_combine(uint64_t a, uint64_t b, uint64_t size_b) {
    return combine(a, b, size_b, &hotloop_constants_crc64_nvme);
}

uint64_t hotloop_crc64_xz_combine(uint64_t a, uint64_t b, uint64_t size_b) {
    return combine(a, b, size_b, &hotloop_constants_crc64_xz);
}
