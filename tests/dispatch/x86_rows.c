/* x86_rows VENDOR WORD...: for a CPU with those words, as in x86_cpus.txt, prints every tuning that
 * it can run. The first is the one that it gets. */
#include "choose.h"
#include "x86/words.h"

#include <stdio.h>
#include <stdlib.h>

static uint32_t word(const char *hex) {
    return (uint32_t)strtoul(hex, NULL, 16);
}

int main(int argc, char **argv) {
    if (argc != 8) {
        return 2;
    }
    struct cpuid_words cpu = {.signature = word(argv[2]),
                              .leaf1_ecx = word(argv[3]),
                              .leaf7_ebx = word(argv[4]),
                              .leaf7_ecx = word(argv[5]),
                              .leaf7_edx = word(argv[6]),
                              .leaf1a_eax = word(argv[7])};
    memcpy(cpu.vendor, argv[1], strnlen(argv[1], sizeof cpu.vendor));
    cpu.xcr0 = has_all(cpu.leaf1_ecx, LEAF1_ECX_OSXSAVE_AVX) ? XCR0_XMM_YMM | XCR0_MASKS_ZMM : 0;
    const uint32_t features = instructions_of(&cpu) | id_of(&cpu) << INSTRUCTION_BITS;
    for (size_t at = 0, row; (row = hotloop_choose_tuning_at(features, at)) != NO_ROW; at++) {
        puts(hotloop_rows[row].full_name);
    }
    return 0;
}
