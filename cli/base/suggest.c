#include "base/base.h"

enum { LETTERS_MAX = 40, SUGGESTIONS_MAX = 4 };

/* Insertions, deletions, replacements and swaps of neighbours. */
static size_t edit_distance(const char *a, const char *b) {
    const size_t a_count = strnlen(a, LETTERS_MAX), b_count = strnlen(b, LETTERS_MAX);
    size_t cost[LETTERS_MAX + 1][LETTERS_MAX + 1];
    for (size_t i = 0; i <= a_count; i++) {
        for (size_t j = 0; j <= b_count; j++) {
            cost[i][j] = i + j;
            if (i > 0 && j > 0) {
                const size_t by_gap = LEAST(cost[i - 1][j], cost[i][j - 1]) + 1;
                cost[i][j] = LEAST(by_gap, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = LEAST(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_count][b_count];
}

const char *nearest(const char *typed, const char *(*names_at)(size_t index)) {
    const char *found = "", *letters = letters_of(text_of(typed)), *names, *name;
    for (size_t index = 0, least = SIZE_MAX, count = 0; (names = names_at(index++)) != NULL;) {
        for (char *all = joined(names), *rest; (name = strtok_r(all, ",", &rest)); all = NULL) {
            const size_t distance = edit_distance(letters, letters_of(text_of(name)));
            count = distance < least ? 0 : count;
            least = LEAST(least, distance);
            if (distance == least && count++ < SUGGESTIONS_MAX) {
                found = count > 1 ? joined(found, ", ", name) : name;
            }
        }
    }
    return found;
}
