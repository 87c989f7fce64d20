/* What Google's cpu_features says. cmake/cpu_features.cmake seals it into this file's object. */
#include "arm64/backends.h"

#if defined(TARGET_IS_ARM64) && defined(HOTLOOP_USES_CPU_FEATURES)
#include "hwcaps.h"

#include <cpuinfo_aarch64.h>

uint32_t hotloop_cpu_features_instructions(void) {
    /* Debian's cpu_features prints a debug line to stdout when either word is 0, as the second is
     * from Cortex-A53 to Neoverse N1. */
    if (hwcaps(HWCAP_FIRST) == 0 || hwcaps(HWCAP_SECOND) == 0) {
        return hotloop_own_instructions();
    }
    const Aarch64Features cpu = GetAarch64Info().features;
    return instruction_bits(cpu.crc32, cpu.asimd, cpu.pmull, cpu.sha3);
}
#endif
