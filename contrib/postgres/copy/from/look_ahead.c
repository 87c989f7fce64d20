#include "look_ahead.h"

/* The window grows to its usual size, and on while it holds only a few rows. */
enum { FIRST_WINDOW = 512, USUAL_WINDOW = 4096, FEW_ROWS = 4 };
enum { CREDIT_MAX = 64 * 1024 * DEBT_OF_A_BYTE };

static struct split_result split_window(struct look_ahead *ahead, struct span input,
                                        MemoryContext context) {
    if (input.size > ahead->capacity) {
        if (ahead->scratch != NULL) {
            pfree(ahead->scratch);
        }
        ahead->capacity = Max(input.size, Min(2 * ahead->capacity, ahead->window));
        const size_t scratch_size = split_scratch_size(ahead->capacity);
        ahead->scratch =
            MemoryContextAlloc(context, scratch_size + ahead->capacity + SPLIT_PADDING);
        ahead->strings = ahead->scratch + scratch_size;
    }
    return split_rows(&ahead->format, input.text, input.size, ahead->scratch, &ahead->cursor);
}

void split_ahead(struct look_ahead *ahead, struct span input, MemoryContext context) {
    struct split_result found;
    struct span lines = input;
    ahead->window = Max(ahead->window, FIRST_WINDOW);
    do {
        const size_t size = Min(input.size, ahead->window);
        const char *last_feed = memrchr(input.text, '\n', size);
        lines.size = last_feed != NULL ? (size_t)(last_feed + 1 - input.text) : 0;
        found = lines.size > 0 ? split_window(ahead, lines, context) : (struct split_result){0};
        ahead->is_next_left = found.is_next_odd || size == input.size;
        if (!ahead->is_next_left && (ahead->window < USUAL_WINDOW || found.rows < FEW_ROWS)) {
            /* The credit is for a first long row that isn't whole. */
            ahead->debt -= (int64)ahead->window * DEBT_OF_A_BYTE;
            ahead->window *= 2;
        }
    } while (found.rows == 0 && !ahead->is_next_left);
    ahead->rows = found.rows;
    const size_t wasted = lines.size - found.size + (found.rows == 0 ? BYTES_OF_A_CALL : 0);
    ahead->debt =
        Max(ahead->debt + ((int64)wasted - (int64)found.size) * DEBT_OF_A_BYTE, -CREDIT_MAX);
}
