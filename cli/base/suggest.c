#include "base/suggest.h"

enum { LETTERS_MAX = 40, SUGGESTIONS_MAX = 4 };

/* Case and punctuation don't count. */
static size_t letters_of(const char *text, size_t length, int letters[LETTERS_MAX]) {
    size_t count = 0;
    for (size_t at = 0; at < length && count < LETTERS_MAX; at++) {
        if (isalnum((unsigned char)text[at])) {
            letters[count++] = tolower((unsigned char)text[at]);
        }
    }
    return count;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours. */
static size_t edit_distance(const int *a, size_t a_count, const int *b, size_t b_count) {
    size_t cost[LETTERS_MAX + 1][LETTERS_MAX + 1];
    for (size_t i = 0; i <= a_count; i++) {
        for (size_t j = 0; j <= b_count; j++) {
            cost[i][j] = i + j;
            if (i > 0 && j > 0) {
                cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_count][b_count];
}

void suggest(struct suggestions *suggestions, const char *name, size_t length) {
    int typed[LETTERS_MAX], valid[LETTERS_MAX];
    const size_t typed_count = letters_of(suggestions->typed, strlen(suggestions->typed), typed);
    const size_t valid_count = letters_of(name, length, valid);
    const size_t distance = edit_distance(typed, typed_count, valid, valid_count);
    if (suggestions->count == 0 || distance < suggestions->distance) {
        *suggestions = (struct suggestions){.typed = suggestions->typed, .distance = distance};
    }
    if (distance == suggestions->distance && suggestions->count++ < SUGGESTIONS_MAX) {
        const size_t used = strlen(suggestions->nearest);
        snprintf(suggestions->nearest + used, sizeof suggestions->nearest - used, "%s%.*s",
                 used > 0 ? ", " : "", (int)length, name);
    }
}
