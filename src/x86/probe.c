#include "x86/backends.h"

#ifdef TARGET_IS_X86
#include <cpuid.h>
#include <cpuinfo_x86.h>

/* Without XSAVE, cpu_features takes the SSE bits from /proc/cpuinfo, which under an emulator is the
 * host's and in a chroot may be missing. x86-64 always saves those registers, so CPUID decides. */
static bool has_sse42(void) {
    const unsigned wanted = bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2;
    unsigned eax, ebx, ecx, edx;
    return __get_cpuid(1, &eax, &ebx, &ecx, &edx) && (ecx & wanted) == wanted;
}

/* The SERIALIZE instruction came with Alder Lake and Sapphire Rapids, and AMD has none. */
static bool is_recent_intel(void) {
    const unsigned serialize = 1U << 14;
    unsigned eax, ebx, ecx, edx;
    return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && (edx & serialize) != 0;
}

uint32_t hotloop_probe(void) {
    const X86Features cpu = GetX86Info().features;
    uint32_t features = has_sse42() ? HAS_SSE42 : 0;
    features |= cpu.pclmulqdq ? HAS_PCLMUL : 0;
    features |= cpu.avx && cpu.avx2 && cpu.bmi1 && cpu.bmi2 ? HAS_AVX2 : 0;
    features |= cpu.avx512f && cpu.avx512vl && cpu.avx512bw ? HAS_AVX512 : 0;
    features |= cpu.vpclmulqdq ? HAS_VPCLMUL : 0;
    /* With VPCLMULQDQ, BF16 marks Sapphire Rapids, Zen 4 and their successors. */
    features |= cpu.avx512_bf16 ? KEEPS_CLOCK_AT_512 : 0;
    return features | (is_recent_intel() ? FAST_MULTIPLIER : 0);
}
#endif
