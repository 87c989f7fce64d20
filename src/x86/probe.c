/* Reads CPUID. The instructions come from cpu_features instead, if the build has it. */
#include "architecture.h"
#include "x86/words.h"

#if defined(TARGET_IS_X86) && !HAS_ONE_BACKEND
#include <cpuid.h>

#if HAS_SYSTEM && defined(__APPLE__)
#include <sys/sysctl.h>
#endif

#if IS_X86_64 && !COMPILER_HAS_VPCLMUL
#pragma message("hotloop leaves out vpclmul256 and vpclmul512: they need GCC 8 or Clang 6")
#endif

struct leaf {
    unsigned eax, ebx, ecx, edx;
};

/* All zero if the CPU doesn't have it. */
static struct leaf cpuid(unsigned number, unsigned last) {
    struct leaf leaf = {0, 0, 0, 0};
    if (last > 0 && number <= last) {
        __cpuid_count(number, 0, leaf.eax, leaf.ebx, leaf.ecx, leaf.edx);
    }
    return leaf;
}

static uint32_t saved_registers(uint32_t leaf1_ecx) {
    uint32_t saved, high;
    if (!has_all(leaf1_ecx, LEAF1_ECX_OSXSAVE_AVX)) {
        return 0;
    }
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(high) : "c"(0));
#if HAS_SYSTEM && defined(__APPLE__)
    /* macOS turns AVX-512 on when a thread first uses it. */
    int offered = 0;
    size_t size = sizeof offered;
    if (sysctlbyname("hw.optional.avx512f", &offered, &size, NULL, 0) == 0 && offered) {
        saved |= XCR0_MASKS_ZMM;
    }
#endif
    return saved;
}

OUT_OF_LINE struct cpuid_words read_words(void) {
    const unsigned last = (unsigned)__get_cpuid_max(0, NULL); /* 0 on a CPU without CPUID */
    const struct leaf name = cpuid(0, last), first = cpuid(1, last), seventh = cpuid(7, last);
    struct cpuid_words cpu = {.signature = first.eax,
                              .leaf1_ecx = first.ecx,
                              .leaf7_ebx = seventh.ebx,
                              .leaf7_ecx = seventh.ecx,
                              .leaf7_edx = seventh.edx,
                              .leaf1a_eax = cpuid(0x1a, last).eax,
                              .xcr0 = saved_registers(first.ecx)};
    const unsigned vendor[] = {name.ebx, name.edx, name.ecx};
    copy_bytes(cpu.vendor, vendor, sizeof cpu.vendor);
    return cpu;
}

uint32_t hotloop_own_instructions(void) {
    const struct cpuid_words cpu = read_words();
    return instructions_of(&cpu);
}

uint32_t hotloop_probe(void) {
    const struct cpuid_words cpu = read_words();
    return probe_instructions() | id_of(&cpu) << INSTRUCTION_BITS;
}
#endif
