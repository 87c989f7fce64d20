/* The backends of WebAssembly. backend.h describes a row. */
#ifndef HOTLOOP_WASM_BACKENDS_H
#define HOTLOOP_WASM_BACKENDS_H

#include "backend.h"
#include "generic/xors.h"

#ifdef TARGET_IS_WASM

#define BUILDS_SIMD128 (!IS_SET(HOTLOOP_NO_SIMD128) && FLAGS_ALLOW_VECTORS)

/* clang-format off */
#define EACH_BACKEND(ROW, x) \
    ROW(x, "simd128", BUILDS_SIMD128, simd128, simd128, simd128, simd128, 0, portable) \
    PORTABLE_BACKEND(ROW, x)
/* clang-format on */

EACH_BACKEND(DECLARE_KERNELS, )

/* xors_simd128.c */
EACH_SHORTENER(DECLARE_SHORTENER, simd128, 16)
DECLARE_PERIODIC_SHORTENER(simd128)

#endif
#endif
