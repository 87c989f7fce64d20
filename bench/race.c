/* On a shared machine only ratios mean much. So the contenders take turns on one core in many short
 * rounds, and each is scored by its best round. A busy neighbour can outlast an event, so the whole
 * programme is run several times over. */
#include "race.h"

#include <fnmatch.h>
#include <hotloop/backend.h>
#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { CONTENDERS_MAX = 16, EVENTS_MAX = 2048, ROUNDS_MIN = 3, TURNS = 12 };

static const double ROUND_NS = 1e5, CONTENDER_NS = 3e6;

const char *raced_backend;

static struct race_options options;
static size_t events_raced;
static uint64_t random_state;

static double now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

uint64_t random_word(void) {
    random_state = random_state * UINT64_C(6364136223846793005) + 1;
    return random_state >> 32 | random_state << 32;
}

uint8_t *random_bytes(size_t size) {
    uint8_t *bytes = aligned_alloc(4096, (size + 4095) / 4096 * 4096);
    if (bytes == NULL) {
        perror("bench");
        exit(1);
    }
    for (size_t at = 0; at < size; at++) {
        bytes[at] = (uint8_t)((at ^ at >> 5) * (at + 77) * UINT64_C(6364136223846793005) >> 56);
    }
    return bytes;
}

static bool is_wanted(const struct event *event) {
    char name[200];
    snprintf(name, sizeof name, "%s/%s/%zu", event->group, event->pattern,
             event->bytes / event->calls);
    for (char **filter = options.filters; *filter != NULL; filter++) {
        if (fnmatch(*filter, name, FNM_EXTMATCH) == 0) {
            return true;
        }
    }
    return *options.filters == NULL;
}

static void prepare(const struct contender *contender) {
    hotloop_backend_select(contender->backend != NULL ? contender->backend : raced_backend);
}

/* Reads four times the L2 cache, which is taken as 2 MiB if the system doesn't say.
 * Where L2 includes L1, as on Zen, that takes the code out too. */
static void flush_caches(void) {
    static const volatile uint8_t *other_work;
    static size_t size;
    if (other_work == NULL) {
        const long l2 = sysconf(_SC_LEVEL2_CACHE_SIZE);
        size = 4 * (l2 > 0 ? (size_t)l2 : 2 << 20);
        other_work = random_bytes(size);
    }
    for (size_t at = 0; at < size; at += 64) {
        (void)other_work[at];
    }
}

/* The time of one run after a flush, less that of reading the clock. */
static double time_cold(const struct contender *contender, const void *work) {
    run_fn *run = contender->run;
    flush_caches();
    now_ns(); /* brings the clock's own code back */
    const double before = now_ns(), start = now_ns();
    run(work);
    return now_ns() - start - (start - before);
}

static int compare_times(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

/* A single run is too short for the clock, so this is the mean of the middle half of many. */
static double time_cold_runs(const struct contender *contender, const void *work) {
    enum { RUNS = 64, KEPT = RUNS / 2 };
    double times[RUNS], sum = 0;
    for (size_t index = 0; index < RUNS; index++) {
        times[index] = time_cold(contender, work);
    }
    qsort(times, RUNS, sizeof *times, compare_times);
    for (size_t index = 0; index < KEPT; index++) {
        sum += times[KEPT / 2 + index];
    }
    return sum / KEPT;
}

static double time_run(const struct contender *contender, const struct event *event,
                       size_t repeats) {
    const void *work = event->work;
    prepare(contender);
    if (event->cold) {
        return time_cold_runs(contender, work);
    }
    const double start = now_ns();
    for (size_t repeat = 0; repeat < repeats; repeat++) {
        contender->run(work);
    }
    return (now_ns() - start) / (double)repeats;
}

static void compare_answers(const struct event *event, const struct contender *field,
                            size_t count) {
    uint64_t first = 0;
    for (size_t index = 0; index < count; index++) {
        prepare(&field[index]);
        const uint64_t answer = field[index].run(event->work);
        first = index == 0 ? answer : first;
        if (answer != first && !field[index].own_answer) {
            fprintf(stderr, "bench: %s and %s disagree on %s, %s\n", field[0].name,
                    field[index].name, event->group, event->pattern);
            exit(1);
        }
    }
}

static void report(const struct event *event, const struct contender *field, const double *best,
                   size_t count) {
    size_t rival = count - 1;
    for (size_t index = 0; index < count; index++) {
        if (!field[index].ours && (field[rival].ours || best[index] < best[rival])) {
            rival = index;
        }
    }
    for (size_t index = 0; index < count; index++) {
        printf("%s\t%s\t%zu\t%s\t%.3f\t%.3f\t%.3f\t%s\n", event->group, event->pattern,
               event->bytes / event->calls, field[index].name, best[index] / (double)event->calls,
               (double)event->bytes / best[index], best[rival] / best[index], field[rival].name);
    }
    fflush(stdout);
}

/* Hands the core to the other process, and waits to get it back. The first has a byte waiting. */
static void wait_for_turn(void) {
    enum { FROM_OTHER = 3, TO_OTHER = 4 };
    static bool has_turn;
    char token = 0;
    if (options.takes_turns &&
        ((has_turn && write(TO_OTHER, &token, 1) != 1) || read(FROM_OTHER, &token, 1) < 0)) {
        perror("bench: cannot take turns");
        exit(1);
    }
    has_turn = true;
}

void race(const struct event *event, const struct contender *field, size_t count) {
    static double best_times[EVENTS_MAX][CONTENDERS_MAX];
    size_t repeats[CONTENDERS_MAX];
    if (!is_wanted(event)) {
        return;
    }
    if (events_raced == EVENTS_MAX || count > CONTENDERS_MAX) {
        fputs("bench: too many events or contenders\n", stderr);
        exit(1);
    }
    while (options.takes_turns && !field[count - 1].ours) {
        count--;
    }
    double *best = best_times[events_raced++];
    if (best[0] == 0) { /* in the first pass */
        compare_answers(event, field, count);
    }
    for (size_t index = 0; index < count; index++) {
        const double first = time_run(&field[index], event, 1);
        best[index] = best[index] > 0 ? fmin(best[index], first) : first;
        repeats[index] = (size_t)(ROUND_NS / first) + 1;
    }
    /* Two processes that take turns must agree on the number of rounds, so they don't go by time.
     */
    const double end = options.takes_turns ? 0 : now_ns() + CONTENDER_NS * (double)count;
    size_t rounds = options.takes_turns && event->bytes < 4 << 20 ? TURNS : ROUNDS_MIN;
    rounds = event->bytes > 128 << 20 ? 1 : rounds;
    for (size_t round = 0; round < rounds || now_ns() < end; round++) {
        wait_for_turn();
        for (size_t index = 0; index < count; index++) {
            best[index] = fmin(best[index], time_run(&field[index], event, repeats[index]));
        }
    }
    if (options.passes == 1) {
        report(event, field, best, count);
    }
}

void race_programme(const struct race_options *given, void (*programme)(void)) {
    options = *given;
    raced_backend = options.backend;
    cpu_set_t one_core;
    CPU_ZERO(&one_core);
    CPU_SET((size_t)sched_getcpu(), &one_core);
    if (sched_setaffinity(0, sizeof one_core, &one_core) != 0) {
        perror("bench: cannot pin a core");
    }
    puts("group\tpattern\tbytes\tcontender\tns_per_call\tgb_per_s\tratio\tfastest_rival");
    for (; options.passes > 0; options.passes--) {
        events_raced = 0;
        random_state = 1;
        programme();
    }
}
