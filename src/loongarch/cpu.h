/* What target.h asks of LoongArch64. The smallest cores trap on a misaligned load, so slice4 makes
 * none. */
#ifndef HOTLOOP_LOONGARCH_CPU_H
#define HOTLOOP_LOONGARCH_CPU_H

#include "compiler.h"

#define TARGET_IS_LOONGARCH
#define ARCHITECTURE "loongarch"
#define BACKEND_LIST "loongarch/backends.h"

#endif
