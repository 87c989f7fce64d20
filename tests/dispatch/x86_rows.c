/* x86_rows VENDOR WORD...: for a CPU with those words, as in x86_cpus.txt, prints the kernels for
 * CRC-32C and CRC-32 of the row that it gets, and then those of every row that it could run. */
#include "choose.h"
#include "x86/words.h"

#include <stdio.h>
#include <stdlib.h>

#define KERNELS(x, name, built, crc32c, crc32, ...) #crc32c " " #crc32,
static const char *const kernels[] = {EACH_BACKEND(KERNELS, )};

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
    const uint32_t features = instructions_of(&cpu) | hotloop_speeds_of(&cpu);
    puts(kernels[hotloop_choose_by_rank(features, 0)]);
    for (size_t row = 0; row < ROW_COUNT; row++) {
        if (has_all(features, hotloop_rows[row].needs)) {
            puts(kernels[row]);
        }
    }
    return 0;
}
