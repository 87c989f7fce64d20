/* Ternary logic, on at most 256 bits because wider code lowers the clock: Skylake-SP to Tiger Lake.
 */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_AVX512
#include "x86/avx_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"
#define LANE_PRIMITIVES "x86/lane.h"
#define HAS_TERNARY_LOGIC 1
#define FOLD_WIDES 8
#define QUARTER_WIDES 4

#define SHORTENERS avx2
#define RING_REGISTERS 32
#define XOR_PRIMITIVES "x86/chunk_xor.h"
#define CHUNK_BYTES 32

#define IS_TUNED 1
#define COMPILES_avx512 1
#define COMPILES_avx512_vpclmul 1

BEGIN_ISA(ISA_AVX512)
#include "kernels/tuned_kernels.h"
DEFINE_CRC32_KERNELS(avx512)
DEFINE_MODEL_KERNELS(avx512)
EACH_TUNING(DEFINE_TUNING, )
END_ISA

#endif
#endif
