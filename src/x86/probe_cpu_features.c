/* What Google's cpu_features says. cmake/cpu_features.cmake seals it into this file's object. */
#include "x86/backends.h"

#if defined(TARGET_IS_X86) && defined(HOTLOOP_USES_CPU_FEATURES)
#include <cpuinfo_x86.h>

uint32_t hotloop_cpu_features_instructions(void) {
    const X86Features cpu = GetX86Info().features;
    /* Without XSAVE, cpu_features takes the SSE bits from /proc/cpuinfo, which under an emulator is
     * the host's and in a chroot may be missing. x86-64 always saves those registers. */
    const uint32_t sse42 = hotloop_own_instructions() & HAS_SSE42;
    return sse42 | (cpu.pclmulqdq ? HAS_PCLMUL : 0U) |
           (cpu.avx && cpu.avx2 && cpu.bmi1 && cpu.bmi2 ? HAS_AVX2 : 0U) |
           (cpu.avx512f && cpu.avx512vl && cpu.avx512bw ? HAS_AVX512 : 0U) |
           (cpu.vpclmulqdq ? HAS_VPCLMUL : 0U);
}
#endif
