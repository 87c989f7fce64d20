/* The XOR methods on the registers that every CPU of the target has: 16-byte vectors, or words. */
#include "generic/xors.h"
#include "architecture.h"

#if !SAVES_SPACE
#define XOR_PRIMITIVES "kernels/plain/chunk_xor.h"
#define CHUNK_BYTES BASELINE_CHUNK_BYTES
#define CHUNK_REGISTER BASELINE_CHUNK_REGISTER

#include "kernels/xor_kernels.h"

EACH_BASELINE_SHORTENER(DEFINE_SHORTENER)
DEFINE_PERIODIC_SHORTENER(baseline)
#endif
