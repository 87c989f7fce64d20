/* Races contenders on one piece of work, and prints a TSV row for each. */
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* Does the work once. What it returns must be the same for every contender. */
typedef uint64_t run_fn(const void *work);

struct contender {
    const char *name;
    run_fn *run;
    const char *backend; /* ours: the one to force, or NULL for raced_backend */
    bool ours;
    bool own_answer; /* it computes something else, and only sets the pace */
};

struct event {
    const char *group;
    const char *pattern;
    const void *work;
    size_t calls, bytes; /* in one run */
};

/* From -b; NULL for the best. */
extern const char *raced_backend;

void race(const struct event *event, const struct contender *field, size_t count);

/* The same sequence in every pass. */
uint64_t random_word(void);

/* Random bytes, aligned to a page. */
uint8_t *random_bytes(size_t size);

void race_crcs(void);
void race_models(void);
void race_scans(void);
void race_splitter(void);

#endif
