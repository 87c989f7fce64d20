/* zbc on a CPU that also has Zbb, which reverses the bytes of a word in one instruction. */
#include "riscv/backends.h"

#ifdef TARGET_IS_RISCV
#if BUILDS_ZBC

#define WORD_PRIMITIVES "riscv/word.h"
#define HAS_BYTE_REVERSAL 1
#define LOAD_ALIGNMENT 8
#define FOLD_WIDES 4

KEEP_INSTRUCTION_ORDER
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(zbc_zbb)

#endif
#endif
