/* The s390x backends. backend.h describes a row. */
#ifndef HOTLOOP_S390X_BACKENDS_H
#define HOTLOOP_S390X_BACKENDS_H

#include "backend.h"

#ifdef TARGET_IS_S390X

enum {
    HAS_VECTORS = 1 << 0,
    HAS_Z15 = 1 << 1, /* the second vector-enhancements facility */
};

#define BUILDS_VGFM (!IS_SET(HOTLOOP_NO_VGFM) && FLAGS_ALLOW_VECTORS)
#define BUILDS_VGFM_Z15 (BUILDS_VGFM && COMPILER_HAS_Z15)

/* clang-format off */
#define EACH_BACKEND(ROW, x) \
    ROW(x, "vgfm", BUILDS_VGFM_Z15, vgfm_z15, vgfm_z15, vgfm_z15, vx, HAS_VECTORS | HAS_Z15, z15) \
    ROW(x, "vgfm", BUILDS_VGFM,     vgfm,     vgfm,     vgfm,     vx, HAS_VECTORS,           z13) \
    PORTABLE_BACKEND(ROW, x)
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

#endif
#endif
