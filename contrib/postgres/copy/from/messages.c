/* The server refills its buffer with one message at a time. So with a message a row, no row is ever
 * whole there before it is asked for. This joins the messages that have arrived into one. */
#include "rows.h"

#include "../connection.h"

#include <libpq/protocol.h>
#include <utils/memutils.h>

enum { JOINED_MAX = 56 * 1024 }; /* most often, the last message still fits the server's buffer */

static bool append_message(StringInfo joined) {
    char head[1 + sizeof(uint32)];
    if (pq_getbytes(head, sizeof head) == EOF) {
        return false;
    }
    const uint32 length = big_endian_32(head + 1); /* which counts itself */
    if (length < sizeof(uint32) || length > PQ_LARGE_MESSAGE_LIMIT) {
        return false;
    }
    const int size = (int)(length - sizeof(uint32)), total = joined->len + size;
    if (total >= joined->maxlen) { /* enlargeStringInfo would refuse the largest message */
        const int capacity = total + Min(total, JOINED_MAX);
        joined->data = repalloc_huge(joined->data, (Size)capacity);
        joined->maxlen = capacity;
    }
    if (pq_getbytes(joined->data + joined->len, (size_t)size) == EOF) {
        return false;
    }
    joined->len = total;
    return true;
}

/* It waits only for the rest of a message that has begun to arrive. If that fails, the read stays
 * open: the server takes the rows before it, and ends the connection when it tries to read on. */
static void gather_messages(StringInfo joined) {
    resetStringInfo(joined);
    HOLD_CANCEL_INTERRUPTS();
    pq_startmsgread();
    bool is_whole = true;
    while (is_whole && joined->len < JOINED_MAX && pq_buffer_remaining_data() > 0 &&
           pq_peekbyte() == PqMsg_CopyData) {
        is_whole = append_message(joined);
    }
    if (is_whole) {
        pq_endmsgread();
    } else {
        ereport(
            COMMERROR, errcode(ERRCODE_PROTOCOL_VIOLATION),
            errmsg("hotloop_copy: a message from the client is cut short or has a wrong length"));
    }
    joined->data[joined->len] = '\0';
    RESUME_CANCEL_INTERRUPTS();
}

/* The server has taken all of its last message. */
bool gather_and_read(CopyFromState state, ExprContext *context, Datum *values, bool *nulls) {
    if (!state->raw_reached_eof && pq_buffer_remaining_data() > 0 && !pq_is_reading_msg()) {
        gather_messages(state->fe_msgbuf);
    }
    const struct reader *reader = (const struct reader *)state->routine;
    return reader->server->CopyFromOneRow(state, context, values, nulls);
}
