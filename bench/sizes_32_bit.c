/* Prints the nanoseconds of a chained call on a few sizes. It needs no library but hotloop 1.0, so
 * it builds for 32-bit x86, which the peers don't. */
#include <hotloop/crc.h>
#include <stdio.h>
#include <time.h>

enum { ROUNDS = 2000, BYTES_A_ROUND = 100000, LONGEST = 65536 };

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

static double best_time(int which, const uint8_t *data, size_t size) {
    const size_t calls = BYTES_A_ROUND / (size + 50) + 1;
    double best = 1e18;
    uint64_t crc = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = nanoseconds();
        for (size_t call = 0; call < calls; call++) {
            crc = which == 0   ? hotloop_crc32c((uint32_t)crc, data, size)
                  : which == 1 ? hotloop_crc32((uint32_t)crc, data, size)
                               : hotloop_crc64_nvme(crc, data, size);
        }
        const double time = (nanoseconds() - start) / (double)calls;
        best = time < best ? time : best;
    }
    return best;
}

int main(void) {
    static const char *const names[] = {"crc32c", "crc32", "crc64-nvme"};
    static const size_t sizes[] = {20, 512, 4096, LONGEST};
    static _Alignas(64) uint8_t data[LONGEST];
    for (size_t at = 0; at < LONGEST; at++) {
        data[at] = (uint8_t)(at * at >> 5);
    }
    for (int which = 0; which < 3; which++) {
        for (size_t index = 0; index < sizeof sizes / sizeof sizes[0]; index++) {
            printf("%s\t%zu\t%.2f\n", names[which], sizes[index],
                   best_time(which, data, sizes[index]));
        }
    }
    return 0;
}
