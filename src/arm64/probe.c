#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#include <cpuinfo_aarch64.h>

#ifdef __linux__
#include <sys/auxv.h>
#endif

static uint32_t feature_bits(bool crc, bool neon, bool pmull, bool sha3) {
    return (crc ? HAS_CRC : 0U) | (neon ? HAS_NEON : 0U) | (pmull ? HAS_PMULL : 0U) |
           (sha3 ? HAS_EOR3 : 0U);
}

uint32_t hotloop_probe(void) {
#ifdef __linux__
    /* Debian's cpu_features prints a debug line to stdout when either of these is 0, as AT_HWCAP2
     * is from Cortex-A53 to Neoverse N1. In just that case, read the same bits without it. */
    const unsigned long hwcap = getauxval(AT_HWCAP);
    if (hwcap == 0 || getauxval(AT_HWCAP2) == 0) {
        return feature_bits(hwcap & HWCAP_CRC32, hwcap & HWCAP_ASIMD, hwcap & HWCAP_PMULL,
                            hwcap & HWCAP_SHA3);
    }
#endif
    const Aarch64Features cpu = GetAarch64Info().features;
    return feature_bits(cpu.crc32, cpu.asimd, cpu.pmull, cpu.sha3);
}
#endif
