/* VPCLMULQDQ on AVX-512 registers, for long inputs only. On Intel's cores, waking the 512-bit units
 * would cost a short one more than it saves. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_VPCLMUL512
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define LANE_PRIMITIVES "x86/lane.h"
#define HAS_TERNARY_LOGIC 1
#define VEC_PRIMITIVES "x86/vec256.h"
#define VEC_BYTES 32
#define WIDE_PRIMITIVES "x86/wide512.h"
#define WIDE_BYTES 64
#define WIDE_ALIGNMENT 64
#define FOLD_WIDES 4
#define QUARTER_WIDES 4

#define SHORTENERS avx2
#define RING_REGISTERS 32
#define XOR_PRIMITIVES "x86/chunk_xor.h"
#define CHUNK_BYTES 64

#define IS_TUNED 1
#define COMPILES_vpclmul512_long 1

BEGIN_ISA(ISA_AVX512 ",vpclmulqdq" AND_512_BIT_REGISTERS)
#include "kernels/tuned_kernels.h"
DEFINE_CRC32_KERNELS(vpclmul512_long)
DEFINE_MODEL_KERNELS(vpclmul512_long)
EACH_TUNING(DEFINE_TUNING, )
END_ISA

#endif
#endif
