/* Skylake-SP and Cascade Lake: ternary logic, on 128 bits because wider code lowers the clock. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_AVX512
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define BLOCK_PRIMITIVES "x86/block.h"
#define HAS_TERNARY_LOGIC
#define FOLD_WIDES 8
#define QUARTERS_FROM QUARTERS_MIN

/* One multiply and one crc32 a cycle: 16 of each in a unit. */
#define FUSES true
#define UNIT_WIDES 8
#define RUN_WORDS 16
#define FUSED_UNITS 1
#define QUARTER_SHRINK 2
#define SMALL_RUN_WORDS 3
#define BATCHES_OF pclmul_avx2

#define NETWORKS(USE) USE(CRC32, ternary, LARGE_NETWORK_MIN) OTHER_AVX2_NETWORKS(USE)
#define QUARTERS_BEAT_NETWORKS false

BEGIN_ISA(ISA_AVX512)
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(avx512)
END_ISA

#endif
#endif
