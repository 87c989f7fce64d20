/* vpclmul512's CRC-32C on Zen 5, which starts three crc32 a cycle. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_VPCLMUL512
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define VEC_PRIMITIVES "x86/vec512.h"
#define VEC_BYTES 64
#define HAS_TERNARY_LOGIC
#define WIDE_ALIGNMENT 64
#define FOLD_WIDES 4
#define QUARTERS_FROM LATE_QUARTERS_MIN

/* A unit's 2 multiplies take 4 cycles: time for 12 crc32. These values were measured on Zen 5. */
#define FUSES true
#define UNIT_WIDES 1
#define RUN_WORDS 11
#define FUSED_UNITS 2
#define QUARTER_SHRINK 1
#define SMALL_RUN_WORDS 0
#define CHAINED_BLOCKS 4
#define WEIGHED_BLOCKS 4

BEGIN_ISA(ISA_AVX512 ",vpclmulqdq" AND_512_BIT_REGISTERS)
#include "kernels/crc_kernels.h"
DEFINE_CRC32C_KERNELS(vpclmul512_zen5)
END_ISA

#endif
#endif
