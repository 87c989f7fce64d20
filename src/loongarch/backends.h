/* The LoongArch backends. backend.h describes a row. */
#ifndef HOTLOOP_LOONGARCH_BACKENDS_H
#define HOTLOOP_LOONGARCH_BACKENDS_H

#include "backend.h"

#ifdef TARGET_IS_LOONGARCH

enum { HAS_CRC = 1 << 0, HAS_MISALIGNED_LOADS = 1 << 1 };

#define BUILDS_LOONGARCH_CRC (!IS_SET(HOTLOOP_NO_LOONGARCH_CRC))

/* clang-format off */
#define EACH_BACKEND(ROW, x) \
    ROW(x, "loongarch-crc", BUILDS_LOONGARCH_CRC, loongarch_crc, loongarch_crc, slice4, word, HAS_CRC | HAS_MISALIGNED_LOADS, la464) \
    PORTABLE_BACKEND(ROW, x)
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

#endif
#endif
