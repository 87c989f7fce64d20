/* Races the best backend against slice4, with chained calls on a few sizes of cached data, and
 * prints lines as `race` does. It is for 32-bit x86 and WebAssembly, for which the peers aren't
 * packaged. */
#include <hotloop/backend.h>
#include <hotloop/crc.h>
#include <hotloop/scan.h>
#include <stdio.h>
#include <time.h>

enum { BYTES_A_ROUND = 1000000, ROUNDS = 200, TURNS = 5, LONGEST = 1 << 20 };
enum work { CRC32C, CRC32, CRC64_NVME, CRC64_XZ, FIND_IN_SET, WORKS };

static hotloop_byteset absent;

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

/* Out of line, because an engine only moves to a function's optimized code when it is next called.
 */
__attribute__((noinline)) static uint64_t run(enum work work, uint64_t crc, const uint8_t *data,
                                              size_t size, size_t calls) {
    for (; calls > 0; calls--) {
        crc = work == CRC32C       ? hotloop_crc32c((uint32_t)crc, data, size)
              : work == CRC32      ? hotloop_crc32((uint32_t)crc, data, size)
              : work == CRC64_NVME ? hotloop_crc64_nvme(crc, data, size)
              : work == CRC64_XZ   ? hotloop_crc64_xz(crc, data, size)
                                   : hotloop_find_in_set(data, size, &absent);
    }
    return crc;
}

static double best_time(const char *backend, enum work work, const uint8_t *data, size_t size,
                        double best) {
    hotloop_backend_select(backend);
    const size_t calls = BYTES_A_ROUND / (size + 50) + 1;
    uint64_t crc = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = nanoseconds();
        crc = run(work, crc, data, size, calls);
        const double time = (nanoseconds() - start) / (double)calls;
        best = time < best ? time : best;
    }
    return best;
}

int main(void) {
    static const char *const names[] = {"crc32c", "crc32", "crc64-nvme", "crc64-xz", "set"};
    static const size_t sizes[] = {20, 512, 4096, 65536, LONGEST};
    static _Alignas(64) uint8_t data[LONGEST];
    for (size_t at = 0; at < LONGEST; at++) {
        data[at] = (uint8_t)(at * at >> 5 | 0x80);
    }
    if (hotloop_byteset_init(&absent, ",\"\r\n", 4, 0) != HOTLOOP_OK) {
        return 1;
    }
    for (enum work work = CRC32C; work < WORKS; work++) {
        for (size_t index = 0; index < sizeof sizes / sizeof sizes[0]; index++) {
            const size_t size = sizes[index];
            double ours = 1e18, portable = 1e18;
            for (int turn = 0; turn < TURNS; turn++) {
                ours = best_time(NULL, work, data, size, ours);
                portable = best_time("slice4", work, data, size, portable);
            }
            printf("%s\tchained\t%zu\thotloop\t%.3f\t%.3f\t%.3f\tslice4\n", names[work], size, ours,
                   (double)size / ours, portable / ours);
        }
    }
    return 0;
}
