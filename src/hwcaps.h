/* The words in which a kernel lists the CPU's features, for the probes. They are 0 on a system that
 * has none. */
#ifndef HOTLOOP_HWCAPS_H
#define HOTLOOP_HWCAPS_H

#include "target.h"

#if IS_LINUX || IS_FREEBSD
#if __has_include(<sys/auxv.h>)
#include <sys/auxv.h>
#define SYSTEM_HAS_HWCAPS
#else /* as in some builds of uClibc */
#pragma message("hotloop can't ask the kernel what the CPU has: there is no <sys/auxv.h>")
#endif
#endif

enum hwcap_word { HWCAP_FIRST, HWCAP_SECOND };

INLINE unsigned long hwcaps(enum hwcap_word word) {
    unsigned long bits = 0;
#if !defined(SYSTEM_HAS_HWCAPS)
    (void)word;
#elif IS_LINUX
    bits = getauxval(word == HWCAP_FIRST ? AT_HWCAP : AT_HWCAP2);
#else
    (void)elf_aux_info(word == HWCAP_FIRST ? AT_HWCAP : AT_HWCAP2, &bits, sizeof bits);
#endif
    return bits;
}

#endif
