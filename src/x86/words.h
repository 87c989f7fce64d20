/* From the words of CPUID to the probe's bits. It is pure, so tests can feed it any CPU. */
#ifndef HOTLOOP_X86_WORDS_H
#define HOTLOOP_X86_WORDS_H

#include "text.h"
#include "x86/backends.h"

/* A leaf that the CPU lacks is all zeros. */
struct cpuid_words {
    char vendor[12];
    uint32_t signature, leaf1_ecx; /* the signature is leaf 1's EAX */
    uint32_t leaf7_ebx, leaf7_ecx, leaf7_edx;
    uint32_t leaf1a_eax;
    uint32_t xcr0; /* which registers the operating system saves */
};

/* The bits, as Intel's manual numbers them. */
#define BIT(number) (UINT32_C(1) << (number))
#define LEAF1_ECX_PCLMUL BIT(1)
#define LEAF1_ECX_SSSE3_SSE41_SSE42 (BIT(9) | BIT(19) | BIT(20))
#define LEAF1_ECX_OSXSAVE_AVX (BIT(27) | BIT(28))
#define LEAF7_EBX_BMI1_AVX2_BMI2 (BIT(3) | BIT(5) | BIT(8))
#define LEAF7_EBX_AVX512_F_BW_VL (BIT(16) | BIT(30) | BIT(31))
#define LEAF7_ECX_VPCLMUL BIT(10)
#define LEAF7_EDX_HYBRID BIT(15)
#define XCR0_XMM_YMM (BIT(1) | BIT(2))
#define XCR0_MASKS_ZMM (BIT(5) | BIT(6) | BIT(7))

INLINE bool has_all(uint32_t word, uint32_t bits) {
    return (word & bits) == bits;
}

#ifdef TARGET_IS_X86
INLINE uint32_t instructions_of(const struct cpuid_words *cpu) {
    const bool ymm = has_all(cpu->xcr0, XCR0_XMM_YMM);
    const bool zmm = ymm && has_all(cpu->xcr0, XCR0_MASKS_ZMM);
    return (has_all(cpu->leaf1_ecx, LEAF1_ECX_SSSE3_SSE41_SSE42) ? HAS_SSE42 : 0U) |
           (has_all(cpu->leaf1_ecx, LEAF1_ECX_PCLMUL) ? HAS_PCLMUL : 0U) |
           (ymm && has_all(cpu->leaf7_ebx, LEAF7_EBX_BMI1_AVX2_BMI2) ? HAS_AVX2 : 0U) |
           (zmm && has_all(cpu->leaf7_ebx, LEAF7_EBX_AVX512_F_BW_VL) ? HAS_AVX512 : 0U) |
           (has_all(cpu->leaf7_ecx, LEAF7_ECX_VPCLMUL) ? HAS_VPCLMUL : 0U);
}

INLINE bool is_made_by(const struct cpuid_words *cpu, const char *vendor) {
    return is_same_text(cpu->vendor, vendor, sizeof cpu->vendor);
}

INLINE unsigned vendor_of(const struct cpuid_words *cpu, unsigned family) {
    enum { PENTIUM_4 = 15, SMALL_CORE = 0x20 };
    /* Some hypervisors call any CPU a Pentium 4. */
    if (is_made_by(cpu, "GenuineIntel") && family != PENTIUM_4) {
        const bool has_only_small_cores =
            cpu->leaf1a_eax >> 24 == SMALL_CORE && !has_all(cpu->leaf7_edx, LEAF7_EDX_HYBRID);
        return has_only_small_cores ? INTEL_SMALL : INTEL;
    }
    if (is_made_by(cpu, "CentaurHauls") || is_made_by(cpu, "  Shanghai  ")) {
        return ZHAOXIN;
    }
    return is_made_by(cpu, "AuthenticAMD")   ? AMD
           : is_made_by(cpu, "HygonGenuine") ? HYGON
                                             : OTHER_VENDOR;
}

INLINE uint32_t id_of(const struct cpuid_words *cpu) {
    const unsigned base = cpu->signature >> 8 & 0xf;
    const unsigned family = base == 0xf ? base + (cpu->signature >> 20 & 0xff) : base;
    const unsigned model = (cpu->signature >> 12 & 0xf0) | (cpu->signature >> 4 & 0xf);
    return CPU_ID(vendor_of(cpu, family), (family < 0xff ? family : 0xff) << 8 | model);
}
#endif

#endif
