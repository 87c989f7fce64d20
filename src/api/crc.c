/* The entry points of <hotloop/crc.h>. Each has its own table of kernels. */
#include "resolver.h"

#include <hotloop/crc.h>

/* A table of kernels, whose last entry resolves and calls again. */
#define DEFINE_CRC32_ENTRY(name, GROUP_KERNELS)                                                    \
    static crc32_kernel first_##name;                                                              \
    static crc32_kernel *const name##_kernels[] = {GROUP_KERNELS(name) first_##name};              \
    static uint32_t first_##name(uint32_t crc, const void *data, size_t size) {                    \
        return name##_kernels[hotloop_resolve()](crc, data, size);                                 \
    }                                                                                              \
    ENTRY uint32_t hotloop_##name(uint32_t crc, const void *data, size_t size) {                   \
        return name##_kernels[active_row()](crc, data, size);                                      \
    }

DEFINE_CRC32_ENTRY(crc32c, CRC32C_KERNELS)

DEFINE_CRC32_ENTRY(crc32c_raw, CRC32C_KERNELS)

hotloop_crc32c_raw_fn hotloop_crc32c_raw_kernel(void) {
    return crc32c_raw_kernels[resolved_row()];
}

DEFINE_CRC32_ENTRY(crc32, CRC32_KERNELS)

static crc64_kernel first_crc64;
static crc64_kernel *const crc64_kernels[] = {MODEL_KERNELS(crc64) first_crc64};

static uint64_t first_crc64(uint64_t crc, const void *data, size_t size,
                            const struct constants *constants) {
    return crc64_kernels[hotloop_resolve()](crc, data, size, constants);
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
