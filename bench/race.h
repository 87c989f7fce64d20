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
    bool cold;           /* other work has the L1 and L2 caches before each run */
};

struct race_options {
    unsigned long passes;
    const char *backend; /* NULL for the best */
    char **filters;      /* patterns for "group/pattern/bytes"; none for every event */
    bool takes_turns;    /* with another process, as against.sh sets up; and without the peers */
};

/* Calls programme once for each pass. It must race the same events each time. */
void race_programme(const struct race_options *given, void (*programme)(void));

/* The backend of the options. */
extern const char *raced_backend;

/* Ours come first in the field. */
void race(const struct event *event, const struct contender *field, size_t count);

/* The same sequence in every pass. */
uint64_t random_word(void);

/* Random bytes, aligned to a page. */
uint8_t *random_bytes(size_t size);

#endif
