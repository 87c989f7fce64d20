/* What CPUID says. The instructions come from cpu_features instead, if the build has it. */
#include "x86/backends.h"

#ifdef TARGET_IS_X86
#include <cpuid.h>

#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

#if !COMPILER_HAS_VPCLMUL
#pragma message("hotloop leaves out vpclmul256 and vpclmul512: they need GCC 8 or Clang 6")
#endif

struct leaf {
    unsigned eax, ebx, ecx, edx;
};

/* All zero if the CPU doesn't have it. */
static struct leaf cpuid(unsigned number, unsigned part) {
    struct leaf leaf = {0, 0, 0, 0};
    if (number <= (unsigned)__get_cpuid_max(0, NULL)) {
        __cpuid_count(number, part, leaf.eax, leaf.ebx, leaf.ecx, leaf.edx);
    }
    return leaf;
}

static bool has_all(unsigned word, unsigned bits) {
    return (word & bits) == bits;
}

/* The bits, as Intel's manual numbers them. */
#define BIT(number) (1U << (number))
#define LEAF1_ECX_PCLMUL BIT(1)
#define LEAF1_ECX_SSSE3_SSE41_SSE42 (BIT(9) | BIT(19) | BIT(20))
#define LEAF1_ECX_OSXSAVE_AVX (BIT(27) | BIT(28))
#define LEAF7_EBX_BMI1_AVX2_BMI2 (BIT(3) | BIT(5) | BIT(8))
#define LEAF7_EBX_AVX512_F_BW_VL (BIT(16) | BIT(30) | BIT(31))
#define LEAF7_EBX_ADX BIT(19)
#define LEAF7_ECX_VPCLMUL BIT(10)
#define LEAF7_EDX_SERIALIZE BIT(14)
#define LEAF7_1_EAX_AVX512_BF16 BIT(5)
#define EXTENDED_ECX_SSE4A BIT(6)
#define XCR0_XMM_YMM (BIT(1) | BIT(2))
#define XCR0_MASKS_ZMM (BIT(5) | BIT(6) | BIT(7))

/* XCR0: which registers the operating system saves. */
static unsigned saved_registers(void) {
    unsigned saved, high;
    if (!has_all(cpuid(1, 0).ecx, LEAF1_ECX_OSXSAVE_AVX)) {
        return 0;
    }
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(high) : "c"(0));
#ifdef __APPLE__
    /* macOS turns AVX-512 on when a thread first uses it. */
    int offered = 0;
    size_t size = sizeof offered;
    if (sysctlbyname("hw.optional.avx512f", &offered, &size, NULL, 0) == 0 && offered) {
        saved |= XCR0_MASKS_ZMM;
    }
#endif
    return saved;
}

uint32_t hotloop_own_instructions(void) {
    const struct leaf first = cpuid(1, 0), seventh = cpuid(7, 0);
    const unsigned saved = saved_registers();
    const bool ymm = has_all(saved, XCR0_XMM_YMM), zmm = ymm && has_all(saved, XCR0_MASKS_ZMM);
    return (has_all(first.ecx, LEAF1_ECX_SSSE3_SSE41_SSE42) ? HAS_SSE42 : 0U) |
           (has_all(first.ecx, LEAF1_ECX_PCLMUL) ? HAS_PCLMUL : 0U) |
           (ymm && has_all(seventh.ebx, LEAF7_EBX_BMI1_AVX2_BMI2) ? HAS_AVX2 : 0U) |
           (zmm && has_all(seventh.ebx, LEAF7_EBX_AVX512_F_BW_VL) ? HAS_AVX512 : 0U) |
           (has_all(seventh.ecx, LEAF7_ECX_VPCLMUL) ? HAS_VPCLMUL : 0U);
}

/* Later instructions mark the generations: BF16 came with Sapphire Rapids and Zen 4, and SERIALIZE
 * with Alder Lake and Sapphire Rapids. AMD has no SERIALIZE. Intel's PCLMULQDQ reached full rate
 * with Broadwell, which brought ADX. Only AMD's designs have SSE4a. */
static uint32_t kind_of_cpu(void) {
    struct leaf extended; /* every x86-64 CPU has this leaf */
    __cpuid(0x80000001, extended.eax, extended.ebx, extended.ecx, extended.edx);
    const bool is_half_rate =
        has_all(extended.ecx, EXTENDED_ECX_SSE4A) || !has_all(cpuid(7, 0).ebx, LEAF7_EBX_ADX);
    return (is_half_rate ? HALF_RATE_MULTIPLIER : 0U) |
           (has_all(cpuid(7, 1).eax, LEAF7_1_EAX_AVX512_BF16) ? KEEPS_CLOCK_AT_512 : 0U) |
           (has_all(cpuid(7, 0).edx, LEAF7_EDX_SERIALIZE) ? FAST_MULTIPLIER : 0U);
}

uint32_t hotloop_probe(void) {
    return probe_instructions() | kind_of_cpu();
}
#endif
