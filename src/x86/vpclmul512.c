/* VPCLMULQDQ on AVX-512 registers, for short inputs too: for cores on which those need no waking.
 */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_VPCLMUL512
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define LANE_PRIMITIVES "x86/lane.h"
#define HAS_TERNARY_LOGIC 1
#define VEC_PRIMITIVES "x86/vec512.h"
#define VEC_BYTES 64
#define WIDE_ALIGNMENT 64
#define FOLD_WIDES 4
#define QUARTER_WIDES 4

#define SHORTENERS avx2
#define RING_REGISTERS 32
#define XOR_PRIMITIVES "x86/chunk_xor.h"
#define CHUNK_BYTES 64

#define IS_TUNED 1
#define COMPILES_vpclmul512 1

BEGIN_ISA(ISA_AVX512 ",vpclmulqdq" AND_512_BIT_REGISTERS)
#include "kernels/tuned_kernels.h"
DEFINE_CRC32_KERNELS(vpclmul512)
DEFINE_MODEL_KERNELS(vpclmul512)
EACH_TUNING(DEFINE_TUNING, )
END_ISA

#endif
#endif
