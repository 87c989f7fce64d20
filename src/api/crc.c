/* The entry points of <hotloop/crc.h>. */
#include "resolver.h"

#include <hotloop/crc.h>

static crc32_kernel first_crc32c, first_crc32c_raw, first_crc32;
static crc64_kernel first_crc64;

static crc32_kernel *const crc32c_kernels[] = {CRC32C_KERNELS(crc32c) first_crc32c};
static crc32_kernel *const crc32c_raw_kernels[] = {CRC32C_KERNELS(crc32c_raw) first_crc32c_raw};
static crc32_kernel *const crc32_kernels[] = {CRC32_KERNELS(crc32) first_crc32};
static crc64_kernel *const crc64_kernels[] = {MODEL_KERNELS(crc64) first_crc64};
static shift_kernel *const shift_kernels[] = {MODEL_KERNELS(shift)};

static uint32_t first_crc32c(uint32_t crc, const void *data, size_t size) {
    return crc32c_kernels[hotloop_resolve()](crc, data, size);
}

static uint32_t first_crc32c_raw(uint32_t state, const void *data, size_t size) {
    return crc32c_raw_kernels[hotloop_resolve()](state, data, size);
}

static uint32_t first_crc32(uint32_t crc, const void *data, size_t size) {
    return crc32_kernels[hotloop_resolve()](crc, data, size);
}

static uint64_t first_crc64(uint64_t crc, const void *data, size_t size,
                            const struct constants *constants) {
    return crc64_kernels[hotloop_resolve()](crc, data, size, constants);
}

ENTRY uint32_t hotloop_crc32c(uint32_t crc, const void *data, size_t size) {
    return crc32c_kernels[active_row()](crc, data, size);
}

ENTRY uint32_t hotloop_crc32c_raw(uint32_t state, const void *data, size_t size) {
    return crc32c_raw_kernels[active_row()](state, data, size);
}

hotloop_crc32c_raw_fn hotloop_crc32c_raw_kernel(void) {
    return crc32c_raw_kernels[resolved_row()];
}

ENTRY uint32_t hotloop_crc32(uint32_t crc, const void *data, size_t size) {
    return crc32_kernels[active_row()](crc, data, size);
}

ENTRY uint64_t hotloop_crc64_nvme(uint64_t crc, const void *data, size_t size) {
    return crc64_kernels[active_row()](crc, data, size, &hotloop_constants_crc64_nvme);
}

ENTRY uint64_t hotloop_crc64_xz(uint64_t crc, const void *data, size_t size) {
    return crc64_kernels[active_row()](crc, data, size, &hotloop_constants_crc64_xz);
}

uint32_t hotloop_crc32_pg_legacy(uint32_t crc, const void *data, size_t size) {
    return hotloop_slice4_pg_legacy(crc, data, size);
}

/* With init equal to xorout the inversions cancel, and finished CRCs combine like states. */
static uint64_t combine(uint64_t a, uint64_t b, uint64_t size_b,
                        const struct constants *constants) {
    return shift_kernels[resolved_row()](a, size_b, &constants->forward, constants) ^ b;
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
