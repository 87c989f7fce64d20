/* The chooser over every feature mask, against the rule for each backend. */
#include "support.h"

#include <stdio.h>
#include <string.h>

#define HAS(bits) ((features & (bits)) == (bits))
#define IF(condition, name) ((condition) ? name " " : "")

#if defined(__x86_64__)
#include "x86/x86.h"

static void expect(char *list, size_t size, uint32_t features) {
    const bool pclmul = HAS(HAS_SSE42 | HAS_PCLMUL), avx2 = pclmul && HAS(HAS_AVX2);
    const bool widest = avx2 && HAS(HAS_AVX512 | HAS_VPCLMUL);
    snprintf(list, size, "%s%s%s%s%s%sslice4 ", IF(widest && HAS(HAS_FAST_512), "vpclmul512"),
             IF(avx2 && HAS(HAS_VPCLMUL), "vpclmul256"),
             IF(widest && !HAS(HAS_FAST_512), "vpclmul512"), IF(avx2 && HAS(HAS_AVX512), "avx512"),
             IF(pclmul, "pclmul"), IF(HAS(HAS_SSE42), "sse42"));
}

static bool lacks_vectors(const struct backend *backend, uint32_t features) {
    return backend->find_in_set == hotloop_avx2_find_in_set && !HAS(HAS_AVX2);
}
#elif defined(__aarch64__)
#include "arm64/arm64.h"

static void expect(char *list, size_t size, uint32_t features) {
    const bool pmull = HAS(HAS_CRC | HAS_NEON | HAS_PMULL);
    snprintf(list, size, "%s%s%sslice4 ", IF(pmull && HAS(HAS_EOR3), "armv8-eor3"),
             IF(pmull, "armv8-pmull"), IF(HAS(HAS_CRC), "armv8-crc"));
}

static bool lacks_vectors(const struct backend *backend, uint32_t features) {
    return backend->find_in_set == hotloop_neon_find_in_set && !HAS(HAS_NEON);
}
#else
#include "sparc/sparc.h"

static void expect(char *list, size_t size, uint32_t features) {
#ifndef __sparc__
    features = 0;
#endif
    snprintf(list, size, "%sslice4 ", IF(HAS(HAS_VIS3), "vis3"));
}

#define lacks_vectors(backend, features) ((backend)->find_in_set != hotloop_word_find_in_set)
#endif

Test(choose, every_feature_mask) {
    for (uint32_t features = 0; features < 256; features++) {
        char wanted[100], listed[100] = "";
        expect(wanted, sizeof wanted, features);
        for (size_t rank = 0, used = 0; hotloop_choose(features, rank) != NULL; rank++) {
            const struct backend *backend = hotloop_choose(features, rank);
            used += (size_t)snprintf(listed + used, sizeof listed - used, "%s ", backend->name);
            cr_assert(!lacks_vectors(backend, features), "0x%x: %s", features, backend->name);
        }
        cr_assert(strcmp(listed, wanted) == 0, "0x%x: %s, not %s", features, listed, wanted);
    }
}
