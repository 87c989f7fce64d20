/* The measuring of `hotloop bench`. */
#include "commands/bench.h"

#include <hotloop/backend.h>

const struct bench_input bench_inputs[BENCH_INPUTS] = {
    {"64 KiB", 64 << 10, false},
    {"20 B", 20, false},
    {"512 B", 512, false},
    {"4 KiB", 4 << 10, false},
    {"1 MiB", 1 << 20, false},
    {"1 KiB from memory", 1 << 10, true},
    {"16 KiB from memory", 16 << 10, true},
    {"1 MiB from memory", 1 << 20, true},
};

/* The buffer's size is a power of two. */
enum { BUFFER = 256 << 20, PAGE = 4096, PASSES = 5 };

static const double SECONDS_A_TURN = 0.0015;

struct blocks {
    uint8_t *bytes;
    uint32_t index; /* of the last block that was read from memory */
};

/* Each block comes once in a period of this sequence, so none is still cached. */
static const uint8_t *next_block(struct blocks *blocks, size_t size) {
    blocks->index = blocks->index * 1664525 + 1013904223;
    return blocks->bytes + blocks->index % (BUFFER / size) * size;
}

/* Returns how many bytes that was. A round from memory is longer, or luck would decide the best. */
static size_t run_round(const struct bench_input *input, const struct algorithm *algorithm,
                        struct blocks *blocks) {
    const size_t size = input->bytes,
                 calls = (input->is_from_memory ? 4 << 20 : 1 << 19) / (size + 200) + 1;
    uint64_t crc = 0;
    for (size_t call = 0; call < calls; call++) {
        if (input->is_from_memory) {
            algorithm_update(algorithm, 0, next_block(blocks, size), size);
        } else {
            crc = algorithm_update(algorithm, crc, blocks->bytes, size);
        }
    }
    return size * calls;
}

/* The best of many short rounds counts, since other programs only ever slow one down. */
static double best_in_turn(const struct bench_input *input, const struct algorithm *algorithm,
                           struct blocks *blocks) {
    double best = 0, start = os_seconds();
    for (const double end = start + SECONDS_A_TURN; start < end;) {
        const size_t bytes = run_round(input, algorithm, blocks);
        const double now = os_seconds();
        if (now > start) {
            best = MOST(best, 1e-9 * (double)bytes / (now - start));
        }
        start = now;
    }
    return best;
}

struct speeds measure_speeds(struct algorithms algorithms) {
    struct speeds speeds = {.algorithms = algorithms, .tunings = 1};
    while (hotloop_backend_tuning_at(speeds.tunings) != NULL) {
        speeds.tunings++;
    }
    const size_t lines = BENCH_INPUTS * algorithms.count;
    const size_t room = lines * speeds.tunings * sizeof *speeds.all;
    speeds.all = memset(scratch(room), 0, room);
    struct blocks blocks = {scratch(BUFFER + PAGE), 0};
    blocks.bytes += -(uintptr_t)blocks.bytes % PAGE;
    for (size_t at = 0; at < BUFFER; at++) {
        blocks.bytes[at] = (uint8_t)(at * at >> 5);
    }
    for (size_t turn = 0; turn < PASSES * lines; turn++) {
        const size_t input = turn % lines / algorithms.count, algorithm = turn % algorithms.count;
        double *line = speeds_on(speeds, input, algorithm);
        /* The first to read memory after a pause is slower, until the page tables are cached. */
        for (size_t spare = bench_inputs[input].is_from_memory ? 4 : 0; spare > 0; spare--) {
            best_in_turn(&bench_inputs[input], algorithms.at[algorithm], &blocks);
        }
        for (size_t tuning = 0; tuning < speeds.tunings; tuning++) {
            hotloop_backend_select(hotloop_backend_tuning_at(tuning));
            const double speed =
                best_in_turn(&bench_inputs[input], algorithms.at[algorithm], &blocks);
            line[tuning] = MOST(line[tuning], speed);
        }
    }
    hotloop_backend_select(NULL);
    return speeds;
}
