/* VPCLMULQDQ on AVX2 registers. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_VPCLMUL256
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define LANE_PRIMITIVES "x86/lane.h"
#define HAS_TERNARY_LOGIC 0
#define VEC_PRIMITIVES "x86/vec256.h"
#define VEC_BYTES 32
#define FOLD_WIDES 4
#define QUARTER_WIDES 3

#define SHORTENERS avx2
#define RING_REGISTERS 16
#define XOR_PRIMITIVES "x86/chunk_xor.h"
#define CHUNK_BYTES 32

#define IS_TUNED 1
#define COMPILES_vpclmul256 1

BEGIN_ISA(ISA_AVX2 ",vpclmulqdq")
#include "kernels/tuned_kernels.h"
DEFINE_CRC32_KERNELS(vpclmul256)
DEFINE_MODEL_KERNELS(vpclmul256)
EACH_TUNING(DEFINE_TUNING, )
END_ISA

#endif
#endif
