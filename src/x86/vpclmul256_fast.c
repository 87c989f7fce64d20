/* vpclmul256 on Alder Lake and later, which start a multiply every cycle. Folding's multiplies and
 * XORs then keep two of the three vector ports busy, so Chorba has no room beside it. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_VPCLMUL256
#include "x86/intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define VEC_PRIMITIVES "x86/vec256.h"
#define VEC_BYTES 32
#define FOLD_WIDES 4

/* A round's 8 multiplies take 8 cycles: time for 6 crc32. */
#define FUSED_WIDES 4
#define STREAM_WORDS 2

BEGIN_ISA(ISA_AVX2 ",vpclmulqdq")
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(vpclmul256_fast)
END_ISA

#endif
#endif
