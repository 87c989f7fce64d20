/* RV64 with Zbc or Zbkc. A misaligned load may trap and cost hundreds of cycles, so there are none.
 */
#include "riscv/backends.h"

#ifdef TARGET_IS_RISCV
#if BUILDS_ZBC

#define WORD_PRIMITIVES "riscv/word.h"
#define HAS_BYTE_REVERSAL 0
#define LOAD_ALIGNMENT 8
#define FOLD_WIDES 2

KEEP_INSTRUCTION_ORDER
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(zbc)

#endif
#endif
