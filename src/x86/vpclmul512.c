/* Sapphire Rapids and Zen 4. Short inputs run here, on 256 bits, because waking the 512-bit units
 * would cost them more than it saves. */
#include "x86/instruction.h"
#include "x86/vec256.h"
#include "x86/x86.h"

#include "generic/one_stream.inc"
#include "generic/weigh.inc"

#include "generic/reduce32.inc"

enum { WEIGH32_MAX = FUSED_MIN - 1 };

#define fold_long(state, data, size, constants, reflected)                                         \
    hotloop_fold_512(state, data, size, constants)
#define copy_span hotloop_copy_512
#define streamed(state, data, size, castagnoli) hotloop_streamed_512(state, data, size)

#include "generic/fused_short.inc"

const struct backend hotloop_backend_vpclmul512 = {
    .name = "vpclmul512", FUSED_KERNELS, SCAN_KERNELS(avx2)};
