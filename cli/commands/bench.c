/* hotloop bench */
#include "commands/commands.h"

#include <hotloop/backend.h>

enum { BUFFER = 64 * 1024, CALLS_A_ROUND = 16 };

static const double SECONDS_A_CELL = 0.1;

/* The best of many short rounds, since other programs only ever slow one down. */
static double gigabytes_a_second(const struct algorithm *algorithm, const uint8_t *buffer) {
    double best = 0, start = os_seconds();
    uint64_t crc = 0;
    for (const double end = start + SECONDS_A_CELL; start < end;) {
        for (int call = 0; call < CALLS_A_ROUND; call++) {
            crc = algorithm_update(algorithm, crc, buffer, BUFFER);
        }
        const double now = os_seconds(), speed = 1e-9 * (BUFFER * CALLS_A_ROUND) / (now - start);
        best = MOST(speed, best);
        start = now;
    }
    return best;
}

int run_bench(struct settings *settings) {
    const struct algorithms algorithms = chosen_or(settings, USUAL_LABELS ",crc16-t10dif");
    _Alignas(4096) uint8_t buffer[BUFFER];
    for (size_t at = 0; at < BUFFER; at++) {
        buffer[at] = (uint8_t)(at * at >> 5);
    }
    printf("%-14s", "GB/s, 64 KiB");
    for (size_t index = 0; index < algorithms.count; index++) {
        printf(" %14s", algorithms.at[index]->label);
    }
    for (size_t rank = 0; hotloop_backend_at(rank) != NULL; rank++) {
        hotloop_backend_select(hotloop_backend_at(rank));
        printf("\n%-14s", hotloop_backend());
        for (size_t index = 0; index < algorithms.count; index++) {
            printf(" %14.1f", gigabytes_a_second(algorithms.at[index], buffer));
        }
    }
    putchar('\n');
    return EXIT_OK;
}
