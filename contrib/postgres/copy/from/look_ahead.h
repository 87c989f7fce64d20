/* Splits the rows of the server's buffer ahead of their use: one at a time, a short row spent most
 * of its time waiting for its own masks. It also tells when that doesn't pay. */
#ifndef HOTLOOP_COPY_LOOK_AHEAD_H
#define HOTLOOP_COPY_LOOK_AHEAD_H

#include <postgres.h>

#include "splitter.h"

/* All but the format starts as zeros. */
struct look_ahead {
    struct copy_format format;
    struct split_cursor cursor;
    size_t rows;       /* that are split. They are still in the server's buffer, unconsumed. */
    bool is_next_left; /* whether the row after them is known to be for the server */

    /* Bytes that are split in vain add to it, and while there is one, the server splits the rows. A
     * byte that we take repays a wasted one. Those that the server splits repay so little that the
     * loss stays near 1%. */
    int64 debt;

    /* One allocation, for a window of up to `capacity` bytes. */
    size_t window, capacity;
    char *scratch;
    char *strings; /* room for the fields of any one row, as C strings */
};

/* A row, or a call, costs as much as some bytes do. */
enum { DEBT_OF_A_BYTE = 64, BYTES_OF_A_ROW = 16, BYTES_OF_A_CALL = 64 };

void split_ahead(struct look_ahead *ahead, struct span input, MemoryContext context);

/* Whether to leave the next row to the server, whose last one had this size. */
static inline bool sits_out(struct look_ahead *ahead, int last_size) {
    if (ahead->debt <= 0) {
        return false;
    }
    ahead->debt -= BYTES_OF_A_ROW + last_size;
    return true;
}

#endif
