/* Nehalem: the crc32 instruction. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#if BUILDS_SSE42
#include "x86/sse_intrinsics.h"

#define INSTRUCTION_PRIMITIVES "x86/instruction.h"

BEGIN_ISA(ISA_SSE42)
#include "kernels/crc_kernels.h"
DEFINE_CRC32C_KERNELS(sse42)
END_ISA

#endif
#endif
