/* The SPARC backends. backend.h describes a row. */
#ifndef HOTLOOP_SPARC_BACKENDS_H
#define HOTLOOP_SPARC_BACKENDS_H

#include "backend.h"

#ifdef TARGET_IS_SPARC

enum { HAS_VIS3 = 1 << 0 };

#define BUILDS_VIS3 (!IS_SET(HOTLOOP_NO_VIS3) && COMPILER_HAS_VIS3)

/* clang-format off */
#define EACH_BACKEND(ROW, x) \
    ROW(x, "vis3", BUILDS_VIS3, vis3, vis3, vis3, word, HAS_VIS3, t3) \
    PORTABLE_BACKEND(ROW, x)
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

#endif
#endif
