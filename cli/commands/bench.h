/* What `hotloop bench` times, and its results. */
#ifndef CLI_BENCH_H
#define CLI_BENCH_H

#include "commands/commands.h"

struct bench_input {
    const char *label;
    size_t bytes;
    bool is_from_memory; /* blocks at random, with a call for each; or else one block, chained */
};

enum { BENCH_INPUTS = 8 };
extern const struct bench_input bench_inputs[BENCH_INPUTS];

/* GB/s, for every input, algorithm and tuning of hotloop_backend_tuning_at. */
struct speeds {
    struct algorithms algorithms;
    size_t tunings;
    double *all;
};

struct speeds measure_speeds(struct algorithms algorithms);

/* Those of every tuning, in order. */
static inline double *speeds_on(struct speeds speeds, size_t input, size_t algorithm) {
    return speeds.all + (input * speeds.algorithms.count + algorithm) * speeds.tunings;
}

#endif
