/* The scans on 16-byte vectors. */
#include "wasm/backends.h"

#ifdef TARGET_IS_WASM
#if BUILDS_SIMD128

#define CHUNK_PRIMITIVES "wasm/chunk.h"

#include "kernels/scan.h"
DEFINE_SCAN_KERNELS(simd128, word)

#endif
#endif
