/* The RISC-V backends. backend.h describes a row. */
#ifndef HOTLOOP_RISCV_BACKENDS_H
#define HOTLOOP_RISCV_BACKENDS_H

#include "backend.h"

#ifdef TARGET_IS_RISCV

enum { HAS_ZBC = 1 << 0, HAS_ZBB = 1 << 1 };

#define BUILDS_ZBC (!IS_SET(HOTLOOP_NO_ZBC) && COMPILER_HAS_ZBC)

/* clang-format off */
#define EACH_BACKEND(ROW, x) \
    ROW(x, "zbc", BUILDS_ZBC, zbc_zbb, zbc_zbb, zbc_zbb, word, HAS_ZBC | HAS_ZBB, with_zbb) \
    ROW(x, "zbc", BUILDS_ZBC, zbc,     zbc,     zbc,     word, HAS_ZBC,           without_zbb) \
    PORTABLE_BACKEND(ROW, x)
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

#endif
#endif
