/* What the operating system says. It comes from cpu_features instead, if the build has it. */
#include "arm64/backends.h"

#ifdef TARGET_IS_ARM64
#include "hwcaps.h"

#if defined(SYSTEM_HAS_HWCAPS)
uint32_t hotloop_own_instructions(void) {
    enum { ASIMD = 1 << 1, PMULL = 1 << 4, CRC32 = 1 << 7, SHA3 = 1 << 17 };
    const unsigned long bits = hwcaps(HWCAP_FIRST);
    return instruction_bits(bits & CRC32, bits & ASIMD, bits & PMULL, bits & SHA3);
}
#elif defined(__APPLE__)
#include <sys/sysctl.h>

static bool is_offered(const char *name) {
    int value = 0;
    size_t size = sizeof value;
    return sysctlbyname(name, &value, &size, NULL, 0) == 0 && value != 0;
}

/* Every 64-bit Apple CPU has NEON and PMULL. */
uint32_t hotloop_own_instructions(void) {
    return instruction_bits(is_offered("hw.optional.armv8_crc32"), true, true,
                            is_offered("hw.optional.armv8_2_sha3"));
}
#elif defined(_WIN32)
#include <windows.h>

/* Older headers lack the last of these PF_ARM_ numbers. Windows needs NEON. */
uint32_t hotloop_own_instructions(void) {
    enum { CRYPTO = 30, CRC32 = 31, SHA3 = 64 };
    return instruction_bits(IsProcessorFeaturePresent(CRC32), true,
                            IsProcessorFeaturePresent(CRYPTO), IsProcessorFeaturePresent(SHA3));
}
#else
#pragma message("hotloop can't probe the CPU on this system, and will use slice4")

uint32_t hotloop_own_instructions(void) {
    return 0;
}
#endif

uint32_t hotloop_probe(void) {
    return probe_instructions() | (hotloop_all_cores_are_in_order() ? ALL_IN_ORDER : 0U);
}
#endif
