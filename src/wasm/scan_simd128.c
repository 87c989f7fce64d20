/* The scans on 16-byte vectors. */
#include "wasm/backends.h"

#ifdef TARGET_IS_WASM
#if BUILDS_SIMD128

#define SCAN_PRIMITIVES "wasm/chunk_scan.h"
#define CHUNK_BYTES 16

#include "kernels/scan.h"
DEFINE_SCAN_KERNELS(simd128, word)

#endif
#endif
