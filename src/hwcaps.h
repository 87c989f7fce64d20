/* The words in which a kernel lists the CPU's features, for the probes. They are 0 on a system that
 * has none. */
#ifndef HOTLOOP_HWCAPS_H
#define HOTLOOP_HWCAPS_H

#include "compiler.h"

#if defined(__linux__) || defined(__FreeBSD__)
#include <sys/auxv.h>
#define SYSTEM_HAS_HWCAPS
#endif

enum hwcap_word { HWCAP_FIRST, HWCAP_SECOND };

INLINE unsigned long hwcaps(enum hwcap_word word) {
    unsigned long bits = 0;
#if defined(__linux__)
    bits = getauxval(word == HWCAP_FIRST ? AT_HWCAP : AT_HWCAP2);
#elif defined(__FreeBSD__)
    (void)elf_aux_info(word == HWCAP_FIRST ? AT_HWCAP : AT_HWCAP2, &bits, sizeof bits);
#else
    (void)word;
#endif
    return bits;
}

#endif
