/* The functions of <hotloop/crc.h> that combine. */
#include "resolver.h"

#include <hotloop/crc.h>

/* With init equal to xorout the inversions cancel, and finished CRCs combine like states. */
INLINE uint64_t combine(uint64_t a, uint64_t b, uint64_t size_b,
                        const struct constants *constants) {
    static shift_kernel *const shift_kernels[] = {MODEL_KERNELS(shift)};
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
