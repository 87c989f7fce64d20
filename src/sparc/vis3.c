/* SPARC T3 and later: a multiplier in the integer registers, and loads that must be aligned. */
#include "sparc/backends.h"

#ifdef TARGET_IS_SPARC
#if BUILDS_VIS3

#define WORD_PRIMITIVES "sparc/word.h"
#define LOAD_ALIGNMENT 8

/* Eight registers; more would spill. */
#define FOLD_WIDES 4

KEEP_INSTRUCTION_ORDER
#include "kernels/crc_kernels.h"
DEFINE_CRC_KERNELS(vis3)

#endif
#endif
