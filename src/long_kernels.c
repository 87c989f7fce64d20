/* The tables through which the kernels that tunings share reach the active one's loops. */
#include "choose.h"

#if defined(EACH_TUNING) && !HAS_ONE_BACKEND
#define LONG_KERNELS(kernel)                                                                       \
    EACH_TUNING(OF_TUNING, kernel)                                                                 \
    hotloop_slice4_##kernel
#define OF_TUNING(kernel, name, set, ...)                                                          \
    SET_##set(IF_ROW_IS_BUILT, hotloop_##name##_long_##kernel, name)
#define IF_ROW_IS_BUILT(function, backend, built, ...) (built) ? (function) : NULL,

#ifdef TARGET_IS_X86 /* on Arm64 the instruction knows CRC-32 */
crc32_kernel *const hotloop_long_crc32[ROW_COUNT] = {LONG_KERNELS(crc32)};
#endif
crc64_kernel *const hotloop_long_crc64[ROW_COUNT] = {LONG_KERNELS(crc64)};
update_kernel *const hotloop_long_update_unreflected[ROW_COUNT] = {
    LONG_KERNELS(update_unreflected)};
#endif
