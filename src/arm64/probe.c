/* What the operating system says. It comes from cpu_features instead, if the build has it. */
#include "architecture.h"

#if defined(TARGET_IS_ARM64) && !HAS_ONE_BACKEND
#include "hwcaps.h"

#if defined(SYSTEM_HAS_HWCAPS)
uint32_t hotloop_own_instructions(void) {
    enum { ASIMD = 1 << 1, PMULL = 1 << 4, CRC32 = 1 << 7, SHA3 = 1 << 17 };
    const unsigned long bits = hwcaps(HWCAP_FIRST);
    return instruction_bits(bits & CRC32, bits & ASIMD, bits & PMULL, bits & SHA3);
}
#elif HAS_SYSTEM && defined(__APPLE__)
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
#elif HAS_SYSTEM && defined(_WIN32)
#include <windows.h>

/* Older headers lack the last of these PF_ARM_ numbers. Windows needs NEON. */
uint32_t hotloop_own_instructions(void) {
    enum { CRYPTO = 30, CRC32 = 31, SHA3 = 64 };
    return instruction_bits(IsProcessorFeaturePresent(CRC32), true,
                            IsProcessorFeaturePresent(CRYPTO), IsProcessorFeaturePresent(SHA3));
}
#elif HAS_SYSTEM && (defined(__OpenBSD__) || defined(__NetBSD__))
#include <sys/param.h>

#include <machine/armreg.h>
#include <machine/cpu.h>
#include <sys/sysctl.h>

/* ID_AA64ISAR0_EL1, or 0 on a release too old to tell. */
static uint64_t instruction_set_attributes(void) {
#ifdef __OpenBSD__
    const int name[] = {CTL_MACHDEP, CPU_ID_AA64ISAR0};
    uint64_t value;
    size_t size = sizeof value;
    return sysctl(name, 2, &value, &size, NULL, 0) == 0 ? value : 0;
#else
    struct aarch64_sysctl_cpu_id ids;
    size_t size = sizeof ids;
    return sysctlbyname("machdep.cpu0.cpu_id", &ids, &size, NULL, 0) == 0 ? ids.ac_aa64isar0 : 0;
#endif
}

/* A field of four bits counts what its extension has; AES's second step is PMULL. Both systems need
 * NEON. */
uint32_t hotloop_own_instructions(void) {
    enum { AES = 4, CRC32 = 16, SHA3 = 32 };
    const uint64_t fields = instruction_set_attributes();
    return instruction_bits((fields >> CRC32 & 15) >= 1, fields != 0, (fields >> AES & 15) >= 2,
                            (fields >> SHA3 & 15) >= 1);
}
#else
#pragma message("hotloop can't probe the CPU on this system, and will use what -march guarantees")

uint32_t hotloop_own_instructions(void) {
    return 0;
}
#endif

/* For a system that gives no answer. */
static uint32_t guaranteed_by_flags(void) {
    return instruction_bits(IS_SET(__ARM_FEATURE_CRC32), IS_SET(__ARM_NEON),
                            IS_SET(__ARM_FEATURE_AES) + IS_SET(__ARM_FEATURE_CRYPTO) > 0,
                            IS_SET(__ARM_FEATURE_SHA3));
}

uint32_t hotloop_probe(void) {
    /* A system that answers is believed: a -mcpu often claims an extension that the chip lacks. */
    const uint32_t probed = probe_instructions();
    const uint32_t instructions = probed != 0 ? probed : guaranteed_by_flags();
    return instructions | hotloop_id_of_big_cores() << INSTRUCTION_BITS;
}
#endif
