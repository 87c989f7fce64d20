/* CRC-32C where crc32 takes three cycles or more and no multiplier helps: Silvermont, Piledriver,
 * and Hygon's cores without PCLMULQDQ. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if IS_X86_64 && (BUILDS_SSE42 || BUILDS_PCLMUL)
#include "x86/sse_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define SLOW_INSTRUCTION 1
#define NETWORKS(USE) USE(CRC32C, baseline, LARGE_NETWORK_MIN)
#define QUARTERS_BEAT_NETWORKS false

BEGIN_ISA(ISA_SSE42)
#include "kernels/crc_kernels.h"
DEFINE_CRC32C_KERNELS(sse42_slow_crc)
END_ISA

#endif
#endif
