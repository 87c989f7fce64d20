/* Gathers rows, and hands them to the file or the connection in batches. A client still gets a
 * message for each row, and gets each row before any notice or error that came after it. */
#ifndef HOTLOOP_COPY_OUTPUT_H
#define HOTLOOP_COPY_OUTPUT_H

#include "state.h"

#include <libpq/protocol.h>
#include <utils/memutils.h>

struct output {
    CopyToState state;
    const CopyToRoutine *server;
    TupleTableSlot *slot; /* of the row in hand */

    /* The buffer has rows that have gone, whole rows that wait, and then the row in hand. */
    char *buffer, *waiting, *row;
    char *limit;       /* from up to here, `slack` bytes fit */
    size_t slack;      /* enough for any field that doesn't ask for room, and what surrounds it */
    size_t head_size;  /* of a message, or 0 for a file */
    size_t batch_size; /* rows go once the buffer has this much */

    ErrorContextCallback on_message;
    uint64 unbatched_until; /* a count of bytes written */
    int write_error;        /* an errno that is still to be raised */
};

/* Why rows can't go to this destination in batches, or NULL. */
const char *check_destination(const struct CopyToStateData *state);

/* The server may write rows itself until the buffer is started. After an error, end_output isn't
 * needed: the rows have gone, and the server drops the callback. */
void start_output(struct output *output);
void start_buffer(struct output *output, size_t slack);
void end_output(struct output *output);

void send_batch(struct output *output);
char *grow_buffer(struct output *output, const char *end, size_t size);
pg_noreturn void refuse_long_row(struct output *output);

/* Makes room for `size` bytes and the slack after the `end` of the row in hand, which may move. */
INLINE char *with_room(struct output *output, char *end, size_t size) {
    return likely(output->limit - end >= (ptrdiff_t)size) ? end : grow_buffer(output, end, size);
}

INLINE char *start_row(struct output *output, TupleTableSlot *slot) {
    output->slot = slot;
    return output->row + output->head_size;
}

INLINE size_t row_size(struct output *output, const char *end) {
    const size_t size = (size_t)(end - output->row) - output->head_size;
    if (unlikely(size >= MaxAllocSize)) {
        refuse_long_row(output);
    }
    return size;
}

INLINE void end_row(struct output *output, char *end) {
    const size_t size = row_size(output, end);
    char *row = output->row;
    output->row = end;
    output->state->bytes_written += size;
    if (output->head_size > 0) {
        row[0] = PqMsg_CopyData;
        put_big_endian_32((uint32)(sizeof(uint32) + size), row + 1);
    }
    if (unlikely((size_t)(end - output->buffer) >= output->batch_size)) {
        send_batch(output);
    }
}

#endif
