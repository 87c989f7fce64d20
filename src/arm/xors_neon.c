/* The XOR methods on NEON. */
#include "arm/backends.h"

#ifdef TARGET_IS_ARM
#if BUILDS_ANY_NEON

#define XOR_PRIMITIVES "kernels/plain/chunk_xor.h"
#define CHUNK_BYTES 16
#define CHUNK_REGISTER "w"

BEGIN_ISA(ISA_NEON)
#include "kernels/xor_kernels.h"
EACH_SHORTENER(DEFINE_SHORTENER, neon, 16)
DEFINE_PERIODIC_SHORTENER(neon)
END_ISA

#endif
#endif
