/* Version 18 reads each row through a table of routines. Ours takes a row only if it is whole in
 * the server's buffer. For any other it consumes nothing and calls the server's, so the reading of
 * files, transcoding and every error message stay there.
 *
 * text_rows.c and binary_rows.c find a row's fields. This file and rows.c make them into values. */
#ifndef HOTLOOP_COPY_ROWS_H
#define HOTLOOP_COPY_ROWS_H

#include "load.h"

#include <commands/copyapi.h>

struct reader {
    CopyFromRoutine routine; /* first, so that the state's pointer to it leads here */
    const CopyFromRoutine *server;
    struct load *load;
    struct span *fields; /* of the row in hand */

    /* For the values of a row. It stays empty if they may not be reused. */
    bool may_reuse_values;
    char *room;
    size_t room_size, extra_room;
};

/* The arguments of the server's routine. */
struct row_request {
    CopyFromState state;
    ExprContext *context;
    Datum *values;
    bool *nulls;
};

typedef bool row_routine(CopyFromState state, ExprContext *context, Datum *values, bool *nulls);

/* text_rows.c. Its reader has more after the common part, which the caller fills in. */
const char *check_text_format(const struct CopyFromStateData *state);
struct reader *new_text_reader(const struct load *load);
row_routine read_text_row;

/* binary_rows.c */
row_routine read_binary_row;

/* rows.c */
row_routine *server_row_routine(const CopyFormatOptions *options);
void let_server_refuse(struct row_request request, size_t field);
char *make_room(struct reader *reader, size_t size);

/* messages.c */
row_routine gather_and_read;

/* Has the server read the next row. */
INLINE bool leave_row(CopyFromState state, ExprContext *context, Datum *values, bool *nulls) {
    const struct reader *reader = (const struct reader *)state->routine;
    reader->load->tally.server_rows++;
    if (state->copy_src == COPY_FRONTEND && state->fe_msgbuf->cursor >= state->fe_msgbuf->len) {
        return gather_and_read(state, context, values, nulls);
    }
    return reader->server->CopyFromOneRow(state, context, values, nulls);
}

/* Both sides need their padding. */
INLINE char *write_string(struct span bytes, char *to) {
    copy_padded(to, bytes.text, bytes.size);
    to[bytes.size] = '\0';
    return to;
}

/* Puts the bytes in one of the server's buffers, in place of what it had. */
INLINE void fill_buffer(StringInfo buffer, struct span bytes) {
    const int size = (int)bytes.size;
    if (unlikely(size + SPLIT_PADDING >= buffer->maxlen)) {
        buffer->len = 0;
        enlargeStringInfo(buffer, size + SPLIT_PADDING);
    }
    write_string(bytes, buffer->data);
    buffer->len = size;
}

/* What the server has not yet consumed of its input. The end of a full buffer serves as padding. */
INLINE struct span unread_input(const char *buffer, int index, int size, int capacity) {
    const int unread = Min(size, capacity - SPLIT_PADDING) - index;
    return (struct span){buffer + index, (size_t)Max(unread, 0)};
}

/* Has the server make a value, or check the one that `is_made` against its domain. Returns false if
 * it refuses without raising an error. `room` is for the field as a C string. */
typedef bool value_finisher(struct column *column, struct span field, bool is_made, char *room,
                            Datum *value);

/* Gives a row's fields in turn, and moves `source` along. */
typedef struct span field_giver(void *source);

INLINE struct span next_listed_field(void *source) {
    const struct span **next = source;
    return *(*next)++;
}

/* Returns the field that was refused, or else their number. `size` is the row's. */
INLINE size_t make_values(struct reader *reader, struct row_request request, size_t size,
                          field_giver *give, void *source, value_maker *make,
                          value_finisher *finish) {
    /* A field may be needed both as a value and as a C string. */
    const size_t room_size = 2 * size + reader->extra_room;
    char *room =
        likely(room_size <= reader->room_size) ? reader->room : make_room(reader, room_size);
    struct load *load = reader->load;
    struct column *column = load->columns, *const end = column + load->column_count;
    size_t handed_back = 0;
    do {
        const struct span field = give(source);
        Datum *value = &request.values[column->index];
        request.nulls[column->index] = field.text == NULL;
        bool is_made;
        if (unlikely(field.text == NULL)) {
            if (likely(column->takes_null)) {
                continue;
            }
            is_made = column->domain != NULL;
        } else {
            is_made = make(column->converter, column->typmod, field, &room, value);
            if (likely(is_made) &&
                (likely(column->domain == NULL) || is_unchecked(column->domain))) {
                continue;
            }
        }
        if (!is_made) {
            handed_back++;
            count_handed_back(&column->handed_back, load->state->cur_lineno);
        }
        if (!finish(column, field, is_made, room, value)) {
            load->tally.mixed_rows++;
            return (size_t)(column - load->columns);
        }
        room += MAXALIGN(field.size + 1);
    } while (++column != end);
    count_row(&load->tally, load->column_count, handed_back);
    return load->column_count;
}

#endif
