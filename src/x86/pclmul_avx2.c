/* pclmul on Haswell to Comet Lake, and on Zen 1 and 2: three-operand code, and 32-byte XORs. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_PCLMUL
#include "x86/intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define FOLD_WIDES 8
#define CHORBA_BESIDE_FOLD true

/* At a multiply every second cycle, a round's 8 take 16 cycles: time for 15 crc32. */
#define FUSED_WIDES 4
#define STREAM_WORDS 5
#define WEIGH_BEATS_STREAMS_MAX SLOW_WEIGH_MAX

BEGIN_ISA(ISA_AVX2)
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(pclmul_avx2)
END_ISA

#endif
#endif
