/* vpclmul256 on Alder Lake and later, which start a multiply every cycle. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_VPCLMUL256 || BUILDS_VPCLMUL512
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define VEC_PRIMITIVES "x86/vec256.h"
#define VEC_BYTES 32
#define FOLD_WIDES 4
#define QUARTERS_FROM QUARTERS_MIN

/* One multiply and one crc32 a cycle: 8 of each in a unit. */
#define FUSES true
#define UNIT_WIDES 4
#define RUN_WORDS 8
#define FUSED_UNITS 2
#define QUARTER_SHRINK 2
#define SMALL_RUN_WORDS 2
#define CHAINED_BLOCKS 4
#define WEIGHED_BLOCKS 4

/* Folding takes 16 bytes a cycle, which CRC-32's network doesn't reach here (modelled). */
/* clang-format off */
#define NETWORKS(USE) \
    USE(T10DIF, avx2, LATEST_NETWORK_MIN) \
    USE(CCITT, avx2, LATE_NETWORK_MIN) \
    USE(ARC, avx2, LATE_NETWORK_MIN) \
    USE(PERIODIC, avx2, LARGE_NETWORK_MIN)
/* clang-format on */
#define QUARTERS_BEAT_NETWORKS true

BEGIN_ISA(ISA_AVX2 ",vpclmulqdq")
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(vpclmul256_fast)
END_ISA

#endif
#endif
