/* Valid as C and as C++. It has globals named as other CRC libraries name theirs. With the
 * argument "backends" it lists those. */
#include <hotloop/backend.h>
#include <hotloop/batch.h>
#include <hotloop/crc.h>
#include <hotloop/crc_inline.h>
#include <hotloop/model.h>
#include <hotloop/scan.h>

#include <stdio.h>

#ifdef BESIDE_OTHERS
#include <cpu_features_macros.h>
#include <zlib.h>
#ifdef CPU_FEATURES_ARCH_X86
#include <cpuinfo_x86.h>
#define HAS_BASELINE GetX86Info().features.sse2
#else
#include <cpuinfo_aarch64.h>
#define HAS_BASELINE GetAarch64Info().features.fp
#endif
#endif

unsigned crc32c, crc64;

#if HOTLOOP_VERSION_NUMBER < 10100
#error "the preprocessor can't compare the version"
#endif

int main(int argc, char **argv) {
    if (argc > 1 && *argv[1] == 'b') {
        for (size_t index = 0; hotloop_backend_at(index) != NULL; index++) {
            puts(hotloop_backend_at(index));
        }
        return 0;
    }
    crc32c = hotloop_crc32c_inline(0, "123456789", 9);
#ifdef BESIDE_OTHERS
    if (!HAS_BASELINE || crc32(0, (const Bytef *)"abc", 3) != hotloop_crc32(0, "abc", 3)) {
        return 1;
    }
#endif
    printf("%08x %08x %zu\n", crc32c,
           (unsigned)hotloop_model_update(hotloop_model_crc32(), 0, "123456789", 9),
           hotloop_trimmed_size("padded      ", 12, ' '));
    return hotloop_backend() == NULL;
}
