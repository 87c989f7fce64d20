/* The tables through which the kernels that tunings share reach the active one's loops. */
#include "choose.h"
#include "kernels/thresholds.h"

#if defined(EACH_TUNING) && !HAS_ONE_BACKEND
#define LONG_KERNELS(kernel)                                                                       \
    EACH_TUNING(OF_TUNING, kernel)                                                                 \
    hotloop_slice4_##kernel
#define OF_TUNING(kernel, name, set, ...)                                                          \
    SET_##set(IF_ROW_IS_BUILT, hotloop_##name##_long_##kernel, name)
#define IF_ROW_IS_BUILT(function, backend, built, ...) (built) ? (function) : NULL,

/* A ladder's second size if it starts with `fold`. */
#define LONG_FROM(ladder) FIRST_STEP(UNPACK ladder, INT32_MAX, )
#define FIRST_STEP(...) END_OF_FOLDING(__VA_ARGS__)
#define END_OF_FOLDING(loop, size, ...) (IS_SET(IS_PLAIN_##loop) ? (size) : TUNED_MIN)
#define IS_PLAIN_fold 1

/* A line without a multiplier lacks the later ladders. */
#define SIZES_OF_TUNING(x, name, set, basis, batch, copy, ...)                                     \
    SIZES_OF_LADDERS(__VA_ARGS__, (tables), (tables), (tables), (tables), (tables), (tables), )
#define SIZES_OF_LADDERS(crc32c, crc32, bzip2, t10dif, crc16, periodic, others, ...)               \
    {LONG_FROM(crc32),                                                                             \
     {[NO_NETWORK] = LONG_FROM(others),                                                            \
      [NETWORK_CRC32] = LONG_FROM(bzip2),                                                          \
      [NETWORK_CRC32C] = LONG_FROM(others),                                                        \
      [NETWORK_T10DIF] = LONG_FROM(t10dif),                                                        \
      [NETWORK_CCITT] = LONG_FROM(crc16),                                                          \
      [NETWORK_ARC] = LONG_FROM(crc16),                                                            \
      [NETWORK_NVME] = LONG_FROM(others),                                                          \
      [NETWORK_XZ] = LONG_FROM(others),                                                            \
      [NETWORK_PERIODIC] = LONG_FROM(periodic)}},

/* slice4's is all zeros, and its kernels take any size. */
const struct long_from hotloop_long_from[ROW_COUNT] = {EACH_TUNING(SIZES_OF_TUNING, )};

#ifdef TARGET_IS_X86 /* on Arm64 the instruction knows CRC-32 */
crc32_kernel *const hotloop_long_crc32[ROW_COUNT] = {LONG_KERNELS(crc32)};
#endif
crc64_kernel *const hotloop_long_crc64[ROW_COUNT] = {LONG_KERNELS(crc64)};
update_kernel *const hotloop_long_update_unreflected[ROW_COUNT] = {
    LONG_KERNELS(update_unreflected)};
#endif
