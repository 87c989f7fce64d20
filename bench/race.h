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
    bool ours;
    const char *backend; /* ours: the one to force, or NULL for the best */
    bool own_answer;     /* it computes something else, and only sets the pace */
};

struct event {
    const char *group;
    const char *pattern;
    const void *work;
    size_t calls, bytes; /* in one run */
};

/* Whether the command line asks for "group/pattern/bytes a call". */
bool is_wanted(const struct event *event);

void race(const struct event *event, const struct contender *contenders, size_t count);

uint64_t random_word(void);

/* Random bytes, aligned to a page. They last until the program ends. */
uint8_t *random_bytes(size_t size);

void race_crcs(void);
void race_models(void);
void race_scans(void);
void race_splitter(void);

#endif
