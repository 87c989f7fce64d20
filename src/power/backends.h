/* The POWER backends. backend.h describes a row. */
#ifndef HOTLOOP_POWER_BACKENDS_H
#define HOTLOOP_POWER_BACKENDS_H

#include "backend.h"

#ifdef TARGET_IS_POWER

enum {
    HAS_VPMSUM = 1 << 0, /* with the rest of POWER8 */
    HAS_POWER9 = 1 << 1,
};

#define BUILDS_VPMSUM (!IS_SET(HOTLOOP_NO_VPMSUM) && FLAGS_ALLOW_VECTORS)

/* clang-format off */
#define EACH_BACKEND(ROW, x) \
    ROW(x, "vpmsum", BUILDS_VPMSUM, vpmsum_power9, vpmsum_power9, vpmsum_power9, vsx, HAS_VPMSUM | HAS_POWER9, power9) \
    ROW(x, "vpmsum", BUILDS_VPMSUM, vpmsum,        vpmsum,        vpmsum,        vsx, HAS_VPMSUM,              power8) \
    PORTABLE_BACKEND(ROW, x)
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

#endif
#endif
