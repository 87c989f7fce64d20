/* Reads files, compares them with what is claimed of them, and prints the verdicts in order. */
#ifndef CLI_VERIFY_H
#define CLI_VERIFY_H

#include "lists/list.h"
#include "read/pool.h"

struct verifier {
    const struct settings *settings;
    bool describes_matches; /* in each verdict */
    uint64_t matched, mismatched, unreadable, missing;

    struct pool *pool;
    struct string last_note;
    struct algorithms usual;
    bool has_tried_usual;
    struct map first_models; /* in this list, by the likeliest model of the lines that name none */
    bool has_mixed_models;

    /* A read that the next line may share. */
    struct expectation *first, *last;
    struct file file;
};

/* Takes a verifier with its first two members set. */
void verify_start(struct verifier *verifier);

/* It copies what it needs of the target. */
void verify(struct verifier *verifier, const struct target *target, const struct claim *claim);

/* Waits for every verdict. Only then may the counts be read. */
void verify_finish(struct verifier *verifier);

/* Lines after this are compared with none before it. */
void verify_new_list(struct verifier *verifier);

void verify_stop(struct verifier *verifier);

void print_verdict(const char *name, const char *verdict);

#endif
