/* The chooser over every feature mask, against the rule for each backend. */
#include "support.h"

#include "choose.h"

#include <stdio.h>
#include <string.h>

#define HAS(bits) ((features & (bits)) == (bits))

/* A row is written as its name, and then the ids of its groups of kernels. */
#define DESCRIBE(x, name, built, crc32c, crc32, models, scans, ...)                                \
    name "=" #crc32c "," #crc32 "," #models "+" #scans,
#define ALL(id) #id "," #id "," #id
static const char *const described[] = {EACH_BACKEND(DESCRIBE, )};

static char wanted[600];

static void offer(bool condition, const char *row) {
    if (condition) {
        const size_t used = strlen(wanted);
        snprintf(wanted + used, sizeof wanted - used, "%s ", row);
    }
}

#if defined(TARGET_IS_X86)
/* Only the names: x86_rows.py knows which of a backend's rows each CPU should get. */
#define COMPARES_ONLY_NAMES 1

/* Those on which 512-bit code keeps the clock come first. */
static const uint32_t cpu_ids[] = {
    CPU_ID(AMD, 0x1911),    CPU_ID(AMD, 0x1a02),         CPU_ID(AMD, 0x1b00),
    CPU_ID(INTEL, 0x6a7),   CPU_ID(INTEL, 0x68f),        CPU_ID(INTEL, 0x697),
    CPU_ID(INTEL, 0x1301),  CPU_ID(INTEL, 0x66a),        CPU_ID(INTEL, 0x68c),
    CPU_ID(INTEL, 0x655),   CPU_ID(INTEL, 0x625),        CPU_ID(AMD, 0x1502),
    CPU_ID(ZHAOXIN, 0x647), CPU_ID(OTHER_VENDOR, 0x1a02)};
enum { KEEPING_CLOCK = 7 };

static void expect(uint32_t features, size_t cpu) {
    const bool pclmul = HAS(HAS_SSE42 | HAS_PCLMUL), avx2 = pclmul && HAS(HAS_AVX2);
    const bool widest = BUILDS_VPCLMUL512 && avx2 && HAS(HAS_AVX512 | HAS_VPCLMUL);
    offer(widest && cpu < KEEPING_CLOCK, "vpclmul512");
    offer(BUILDS_VPCLMUL256 && avx2 && HAS(HAS_VPCLMUL), "vpclmul256");
    offer(widest && cpu >= KEEPING_CLOCK, "vpclmul512");
    offer(BUILDS_AVX512 && avx2 && HAS(HAS_AVX512), "avx512");
    offer(BUILDS_PCLMUL && pclmul, "pclmul");
    offer(BUILDS_SSE42 && HAS(HAS_SSE42), "sse42");
}

/* An id in a row says which instructions its file is compiled for. */
Test(choose, each_row_needs_the_instructions_of_its_kernels) {
    static const struct {
        const char *id;
        uint32_t bits;
    } uses[] = {{"vpclmul512", FOR_VPCLMUL512}, {"vpclmul256", FOR_VPCLMUL256},
                {"avx512", FOR_AVX512},         {"avx2", HAS_AVX2},
                {"pclmul", FOR_PCLMUL},         {"sse", HAS_SSE42}};
    for (size_t row = 0; row < ROW_COUNT; row++) {
        for (size_t at = 0; at < LENGTH(uses); at++) {
            const uint32_t features = hotloop_rows[row].needs;
            cr_assert(strstr(described[row], uses[at].id) == NULL || HAS(uses[at].bits), "%s",
                      described[row]);
        }
    }
}
#elif defined(TARGET_IS_ARM64)
/* The little ones come first: Cortex-A510 and A520. Then Neoverse V2, and one that is unknown. */
static const uint32_t cpu_ids[] = {CPU_ID(ARM, 0xd46), CPU_ID(ARM, 0xd80), CPU_ID(ARM, 0xd4f), 0};

#define TUNED(tuning, models) #tuning "," #tuning "," #models

static void expect(uint32_t features, size_t cpu) {
    const bool pmull = HAS(HAS_CRC | HAS_NEON | HAS_PMULL), is_little = cpu < 2;
    offer(BUILDS_ARMV8_EOR3 && pmull && HAS(HAS_EOR3),
          is_little ? "armv8-eor3=" TUNED(cortex_a510, armv8_pmull) "+neon"
                    : "armv8-eor3=" TUNED(neoverse_v2, armv8_eor3) "+neon");
    offer(BUILDS_ARMV8_PMULL && pmull,
          is_little ? "armv8-pmull=" TUNED(cortex_a55, armv8_pmull) "+neon"
                    : "armv8-pmull=" TUNED(neoverse_n1, armv8_pmull) "+neon");
    offer(BUILDS_ARMV8_CRC && HAS(HAS_CRC), BUILDS_CRC_NEON && HAS(HAS_NEON)
                                                ? "armv8-crc=" TUNED(cortex_a72, slice4) "+neon"
                                                : "armv8-crc=" TUNED(without_neon, slice4) "+word");
}
#else
static const uint32_t cpu_ids[] = {0};

static void expect(uint32_t features, size_t cpu) {
    (void)cpu;
#if defined(TARGET_IS_ARM)
    const bool crc = HAS(HAS_NEON | HAS_CRC);
    offer(BUILDS_ARMV8_PMULL && crc && HAS(HAS_PMULL), "armv8-pmull=" ALL(arm_pmull) "+neon");
    offer(BUILDS_ARMV8_CRC && crc, "armv8-crc=arm_crc,arm_crc,arm_neon+neon");
    offer(BUILDS_NEON && HAS(HAS_NEON), "neon=" ALL(arm_neon) "+neon");
#elif defined(TARGET_IS_LOONGARCH)
    offer(BUILDS_LOONGARCH_CRC && HAS(HAS_CRC | HAS_MISALIGNED_LOADS),
          "loongarch-crc=loongarch_crc,loongarch_crc,slice4+word");
#elif defined(TARGET_IS_WASM)
    (void)features;
    offer(BUILDS_SIMD128, "simd128=" ALL(simd128) "+simd128");
#elif defined(TARGET_IS_SPARC)
    offer(BUILDS_VIS3 && HAS(HAS_VIS3), "vis3=" ALL(vis3) "+word");
#elif defined(TARGET_IS_POWER)
    offer(BUILDS_VPMSUM && HAS(HAS_VPMSUM),
          HAS(HAS_POWER9) ? "vpmsum=" ALL(vpmsum_power9) "+vsx" : "vpmsum=" ALL(vpmsum) "+vsx");
#elif defined(TARGET_IS_S390X)
    offer(BUILDS_VGFM && HAS(HAS_VECTORS),
          BUILDS_VGFM_Z15 && HAS(HAS_Z15) ? "vgfm=" ALL(vgfm_z15) "+vx" : "vgfm=" ALL(vgfm) "+vx");
#elif defined(TARGET_IS_RISCV)
    offer(BUILDS_ZBC && HAS(HAS_ZBC),
          HAS(HAS_ZBB) ? "zbc=" ALL(zbc_zbb) "+word" : "zbc=" ALL(zbc) "+word");
#else
    (void)features;
#endif
}
#endif

/* choose.c doesn't compile if a row needs a bit beyond INSTRUCTION_BITS. */
Test(choose, every_feature_mask) {
    for (uint32_t each = 0; each < LENGTH(cpu_ids) << INSTRUCTION_BITS; each++) {
        const size_t cpu = each >> INSTRUCTION_BITS;
        const uint32_t features = cpu_ids[cpu] << INSTRUCTION_BITS | each % (1 << INSTRUCTION_BITS);
        char listed[sizeof wanted] = "";
        wanted[0] = '\0';
        expect(features, cpu);
        offer(true, IS_SET(COMPARES_ONLY_NAMES) ? "slice4" : "slice4=" ALL(slice4) "+word");
        for (size_t rank = 0, used = 0, row;
             (row = hotloop_choose_by_rank(features, rank)) != NO_ROW; rank++) {
            used += (size_t)snprintf(listed + used, sizeof listed - used, "%s ",
                                     IS_SET(COMPARES_ONLY_NAMES) ? hotloop_rows[row].name
                                                                 : described[row]);
        }
        if (strcmp(listed, wanted) != 0) {
            cr_assert(false, "0x%x: %s, not %s", features, listed, wanted);
        }
    }
}
