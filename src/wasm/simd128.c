/* WebAssembly has no carry-less multiplier: slice4's tables, with the XOR networks on vectors. */
#include "wasm/backends.h"

#ifdef TARGET_IS_WASM
#if BUILDS_SIMD128

#define ONLY_TABLES 1
#define NETWORKS(USE) TABLE_NETWORKS(USE, simd128, 16)

#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(simd128)

#endif
#endif
