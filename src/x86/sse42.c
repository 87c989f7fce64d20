/* The crc32 instruction alone. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_SSE42
#include "x86/sse_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"

#define COMPILES_sse42 1

BEGIN_ISA(ISA_SSE42)
#include "kernels/tuned_kernels.h"
EACH_TUNING(DEFINE_TUNING, )
END_ISA

#endif
#endif
