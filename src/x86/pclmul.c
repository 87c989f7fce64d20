/* PCLMULQDQ without AVX2: Westmere to Ivy Bridge, small cores, and all 32-bit code. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_PCLMUL
#include "x86/sse_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define LANE_PRIMITIVES "x86/lane.h"
#define HAS_TERNARY_LOGIC 0

/* 32-bit code has 8 registers, too few for networks, and can't count on SSE2 in its baseline. */
#if IS_X86_64
#define FOLD_WIDES 8
#define QUARTER_WIDES 3
#define SHORTENERS baseline
#else
#define FOLD_WIDES 4
#define QUARTER_WIDES 1
#endif

#define IS_TUNED 1
#define COMPILES_pclmul 1

BEGIN_ISA(ISA_SSE42 ",pclmul")
#include "kernels/tuned_kernels.h"
DEFINE_CRC32_KERNELS(pclmul)
DEFINE_MODEL_KERNELS(pclmul)
EACH_TUNING(DEFINE_TUNING, )
END_ISA

#endif
#endif
