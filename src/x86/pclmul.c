/* Westmere to Ivy Bridge, and Goldmont: a slow PCLMULQDQ, and no AVX2. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_PCLMUL
#include "x86/sse_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define FOLD_WIDES (IS_X86_64 ? 8 : 4)
#define QUARTERS_FROM 0

/* These start a multiply every 8 cycles or more, and lose by fusing (modelled). */
#define FUSES false

/* They fold about a byte a cycle, so SSE2 is four times as fast or more (modelled). 32-bit code
 * can't count on SSE2 in its baseline, and has too few registers. */
#if IS_X86_64
/* clang-format off */
#define NETWORKS(USE) \
    USE(CRC32, baseline, TABLES_NETWORK_MIN) \
    USE(CRC32C, baseline, TABLES_NETWORK_MIN) \
    USE(T10DIF, baseline, TABLES_NETWORK_MIN) \
    USE(CCITT, baseline, TABLES_NETWORK_MIN) \
    USE(ARC, baseline, TABLES_NETWORK_MIN) \
    USE(PERIODIC, baseline, TABLES_NETWORK_MIN)
/* clang-format on */
#define QUARTERS_BEAT_NETWORKS false
#endif

BEGIN_ISA(ISA_SSE42 ",pclmul")
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(pclmul)
END_ISA

#endif
#endif
