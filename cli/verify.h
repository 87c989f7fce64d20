/* Reads files, compares them with what is claimed of them, and prints the verdicts in order. */
#ifndef CLI_VERIFY_H
#define CLI_VERIFY_H

#include "lists/locate.h"
#include "options.h"

struct verdicts {
    uint64_t matched, mismatched, unreadable, missing;
};

void verify_start(const struct options *options);

/* It copies what it needs of the target. */
void verify(const struct target *target, const struct claims *claims);

/* Waits for every verdict, and returns the counts so far. */
struct verdicts verify_finish(void);

void verify_stop(void);

/* "name: verdict", unless --status was given. */
void print_verdict(const char *name, const char *verdict);

#endif
