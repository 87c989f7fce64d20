/* The XOR methods on 16-byte vectors. */
#include "wasm/backends.h"

#ifdef TARGET_IS_WASM
#if BUILDS_SIMD128

#define XOR_PRIMITIVES "kernels/plain/chunk_xor.h"
#define CHUNK_BYTES 16
#define RUNS_IN_AN_ENGINE 1

#include "kernels/xor_kernels.h"
EACH_SHORTENER(DEFINE_SHORTENER, simd128, 16)
DEFINE_PERIODIC_SHORTENER(simd128)

#endif
#endif
