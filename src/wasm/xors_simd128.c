/* The XOR methods on 16-byte vectors. */
#include "wasm/backends.h"

#ifdef TARGET_IS_WASM
#if BUILDS_SIMD128

#define LANE_PRIMITIVES "wasm/lane.h"
#define LANE_BYTES 16

#include "kernels/xor_kernels.h"
EACH_SHORTENER(DEFINE_SHORTENER, simd128, 16)
DEFINE_PERIODIC_SHORTENER(simd128)

#endif
#endif
