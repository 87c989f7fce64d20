/* hotloop bench */
#include "algorithm.h"
#include "io/os.h"
#include "io/progress.h"
#include "options.h"
#include "report.h"

#include <hotloop/backend.h>
#include <stdio.h>
#include <stdlib.h>

enum { BUFFER = 64 * 1024, CALLS_A_ROUND = 16 };

static const double SECONDS_A_CELL = 0.1;

/* The best of many short rounds, since other programs only ever slow one down. */
static double gigabytes_a_second(const struct algorithm *algorithm, const uint8_t *buffer) {
    double best = 0, start = seconds_now();
    uint64_t crc = 0;
    for (const double end = start + SECONDS_A_CELL; start < end;) {
        for (int call = 0; call < CALLS_A_ROUND; call++) {
            crc = algorithm_update(algorithm, crc, buffer, BUFFER);
        }
        const double now = seconds_now(), speed = 1e-9 * (BUFFER * CALLS_A_ROUND) / (now - start);
        best = speed > best ? speed : best;
        start = now;
    }
    return best;
}

static int run_bench(const struct options *options) {
    const char *const common[] = {"crc32c", "crc32", "crc64-nvme", "crc64-xz", "crc16-t10dif"};
    const char *const *names = options->algorithm != NULL ? &options->algorithm : common;
    const size_t count = options->algorithm != NULL ? 1 : LENGTH(common);
    struct algorithm algorithms[LENGTH(common)];
    uint8_t *buffer = allocated(os_allocate_pages(BUFFER));
    for (size_t at = 0; at < BUFFER; at++) {
        buffer[at] = (uint8_t)(at * at >> 5);
    }
    for (size_t index = 0; index < count; index++) {
        algorithms[index] = algorithm_or_exit(names[index]);
    }
    printf("%-14s", "GB/s, 64 KiB");
    for (size_t index = 0; index < count; index++) {
        printf(" %14s", algorithms[index].label);
    }
    for (size_t rank = 0; hotloop_backend_at(rank) != NULL; rank++) {
        hotloop_backend_select(hotloop_backend_at(rank));
        printf("\n%-14s", hotloop_backend());
        for (size_t index = 0; index < count; index++) {
            printf(" %14.1f", gigabytes_a_second(&algorithms[index], buffer));
        }
    }
    putchar('\n');
    for (size_t index = 0; index < count; index++) {
        algorithm_close(&algorithms[index]);
    }
    os_free_pages(buffer);
    return EXIT_OK;
}

const struct subcommand bench_command = {
    .name = "bench",
    .summary = "measure each backend on this CPU",
    .help =
        "usage: hotloop bench [-a MODEL]\n"
        "Measures each usable backend, in GB/s on one core, on 64 KiB that are in the cache.\n\n"
        "  -a, --algorithm MODEL  measure this model alone\n",
    .accepts = "a",
    .run = run_bench,
};
