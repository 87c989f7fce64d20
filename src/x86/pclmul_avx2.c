/* PCLMULQDQ with AVX2: three-operand code, and 32-byte XORs. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_PCLMUL_AVX
#include "x86/sse_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define LANE_PRIMITIVES "x86/lane.h"
#define HAS_TERNARY_LOGIC 0
#define FOLD_WIDES 8
#define QUARTER_WIDES 3

#define SHORTENERS avx2

#define IS_TUNED 1
#define COMPILES_pclmul_avx2 1

BEGIN_ISA(ISA_AVX2)
#include "kernels/tuned_kernels.h"
DEFINE_CRC32_KERNELS(pclmul_avx2)
DEFINE_MODEL_KERNELS(pclmul_avx2)
EACH_TUNING(DEFINE_TUNING, )
END_ISA

#endif
#endif
