/* vpclmul256's CRC-32C on Arrow Lake and later, which start two multiplies a cycle. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_VPCLMUL256
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define VEC_PRIMITIVES "x86/vec256.h"
#define VEC_BYTES 32
#define FOLD_WIDES 4
#define QUARTERS_FROM QUARTERS_MIN

/* A unit's 8 multiplies take 4 cycles, as do its 4 crc32. */
#define FUSES true
#define UNIT_WIDES 4
#define RUN_WORDS 4
#define FUSED_UNITS 2
#define QUARTER_SHRINK 2
#define SMALL_RUN_WORDS 2
#define BATCHES_OF vpclmul256_fast
#define COPIES_OF vpclmul256_fast

BEGIN_ISA(ISA_AVX2 ",vpclmulqdq")
#include "kernels/crc_kernels.h"
DEFINE_CRC32C_KERNELS(vpclmul256_dual)
END_ISA

#endif
#endif
