/* The algorithms that a line names, and those that it may mean when it names none. */
#ifndef CLI_LABELS_H
#define CLI_LABELS_H

#include "algorithm.h"
#include "text.h"

/* It lasts until labels_forget. On failure it returns NULL and says why. */
const struct algorithm *labelled(struct text text, char cause[CAUSE_MAX]);

/* Before each line, if they are many, the caller finishes with them and lets them go. */
bool labels_are_many(void);
void labels_forget(void);

/* Adds those that -a chose, or without it the usual ones, of that width or with 0 of any. */
void add_usual(struct algorithms *set, const struct algorithms *chosen, uint32_t width);

/* The same, as a set for a digest of any width. */
struct algorithms bare_algorithms(const struct algorithms *chosen);

#endif
