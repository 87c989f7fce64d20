/* slice4 on SPARC, where a misaligned load is a bus error. */
#include "sparc/loads.h"

enum { WORD_ALIGNMENT = 4 };

#define load_word load_aligned_le32

#include "generic/slice4_backend.inc"
