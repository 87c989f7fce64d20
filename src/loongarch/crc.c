/* Loongson 3A5000 and later: the CRC instructions. */
#include "loongarch/backends.h"

#ifdef TARGET_IS_LOONGARCH
#if BUILDS_LOONGARCH_CRC

#define INSTRUCTION_PRIMITIVES "loongarch/instruction.h"

#include "kernels/crc_kernels.h"
DEFINE_CRC32C_BY_INSTRUCTION(loongarch_crc, c4w0, turns, (chain, STREAMS_MIN, streams))
DEFINE_CRC32_BY_INSTRUCTION(loongarch_crc, c4w0, (chain, STREAMS_MIN, streams))

#endif
#endif
