/* hotloop bench */
#include "commands/bench.h"

#include <hotloop/backend.h>

enum { LEAD_PERCENT = 10 };

/* What follows the slash. */
static const char *short_name(size_t tuning) {
    return strchr(hotloop_backend_tuning_at(tuning), '/') + 1;
}

/* A backend's tunings are together, and its name alone selects the first. This returns their end.
 */
static size_t end_of_backend(struct speeds speeds, size_t first) {
    const char *name = hotloop_backend_tuning_at(first);
    size_t end = first + 1;
    while (end < speeds.tunings &&
           strncmp(hotloop_backend_tuning_at(end), name, (size_t)(short_name(first) - name)) == 0) {
        end++;
    }
    return end;
}

/* The first table's lines start with the backend. Scripts read that, so the lines of the others
 * start with their input. */
static void print_backends(struct speeds speeds, size_t input) {
    const char *label = bench_inputs[input].label;
    const int width = input == 0 ? 14 : bench_inputs[input].is_from_memory ? 33 : 21;
    printf("%-*s", width, joined("GB/s, ", label));
    for (size_t index = 0; index < speeds.algorithms.count; index++) {
        printf(" %14s", speeds.algorithms.at[index]->label);
    }
    for (size_t rank = 0, first = 0; first < speeds.tunings;
         rank++, first = end_of_backend(speeds, first)) {
        const char *backend = hotloop_backend_at(rank);
        printf("\n%-*s", width, input == 0 ? backend : joined(label, ", ", backend));
        for (size_t index = 0; index < speeds.algorithms.count; index++) {
            printf(" %14.1f", speeds_on(speeds, input, index)[first]);
        }
    }
    puts("\n");
}

static int column_width(size_t tuning) {
    return (int)MOST(strlen(short_name(tuning)), 5);
}

static void print_tunings(struct speeds speeds, const char *backend, size_t first, size_t end) {
    printf("%-36s", joined("Tunings of ", backend, ", GB/s"));
    for (size_t tuning = first; tuning < end; tuning++) {
        printf(" %*s", column_width(tuning), short_name(tuning));
    }
    for (size_t index = 0; index < speeds.algorithms.count; index++) {
        for (size_t input = 0; input < BENCH_INPUTS; input++) {
            printf("\n%-36s",
                   joined(speeds.algorithms.at[index]->label, ", ", bench_inputs[input].label));
            for (size_t tuning = first; tuning < end; tuning++) {
                printf(" %*.1f", column_width(tuning), speeds_on(speeds, input, index)[tuning]);
            }
        }
    }
    puts("\n");
}

/* The chosen tuning is the first. */
static void print_leads(struct speeds speeds) {
    bool is_beaten = false;
    for (size_t input = 0; input < BENCH_INPUTS; input++) {
        for (size_t index = 0; index < speeds.algorithms.count; index++) {
            const double *line = speeds_on(speeds, input, index);
            size_t best = 0;
            for (size_t tuning = 1; tuning < speeds.tunings; tuning++) {
                best = line[tuning] > line[best] ? tuning : best;
            }
            const double lead = 100 * (line[best] / line[0] - 1);
            if (lead >= (double)LEAD_PERCENT) {
                printf("Beaten: by %s, which is %.0f%% faster on %s of %s\n",
                       hotloop_backend_tuning_at(best), lead, bench_inputs[input].label,
                       speeds.algorithms.at[index]->label);
                is_beaten = true;
            }
        }
    }
    if (!is_beaten) {
        printf("No other backend is %d%% faster on any of these.\n", LEAD_PERCENT);
    }
}

int run_bench(struct settings *settings) {
    const struct speeds speeds = measure_speeds(chosen_or(settings, USUAL_LABELS ",crc16-t10dif"));
    for (size_t input = 0; input < BENCH_INPUTS; input++) {
        print_backends(speeds, input);
    }
    for (size_t rank = 0, first = 0, end; first < speeds.tunings; rank++, first = end) {
        end = end_of_backend(speeds, first);
        if (end - first > 1) {
            print_tunings(speeds, hotloop_backend_at(rank), first, end);
        }
    }
    printf("Version: %s, %zu-bit\nCPU: %s\nChosen: %s (%s)\n", hotloop_version(),
           8 * sizeof(void *), visibly(os_cpu()), hotloop_backend(), hotloop_backend_tuning());
    print_leads(speeds);
    return EXIT_OK;
}
