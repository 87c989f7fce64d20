/* Rows of the binary format: a count of fields, and each field's size and bytes. */
#include "rows.h"

/* Returns the row's size, or 0 if it isn't whole or right. */
INLINE size_t find_fields(struct span input, size_t count, struct span *fields) {
    if (input.size < sizeof(uint16) || big_endian_16(input.text) != count) {
        return 0;
    }
    size_t at = sizeof(uint16);
    for (size_t field = 0; field < count; field++) {
        if (at + sizeof(uint32) > input.size) {
            return 0;
        }
        const uint32 size = big_endian_32(input.text + at);
        at += sizeof(uint32);
        fields[field] =
            size == UINT32_MAX ? (struct span){NULL, 0} : (struct span){input.text + at, size};
        at += fields[field].size;
    }
    return at <= input.size ? at : 0;
}

static bool call_receive_function(struct column *column, struct span field, Datum *value) {
    CopyFromState state = column->load->state;
    StringInfo bytes = NULL;
    if (field.text != NULL) {
        bytes = &state->attribute_buf;
        fill_buffer(bytes, field);
        bytes->cursor = 0;
    }
    *value = ReceiveFunctionCall(&column->function, bytes, state->typioparams[column->index],
                                 column->typmod);
    return bytes == NULL || bytes->cursor == bytes->len;
}

static pg_noinline bool finish_value(struct column *column, struct span field, bool is_made,
                                     char *room, Datum *value) {
    (void)room;
    CopyFromState state = column->load->state;
    state->cur_attname = NameStr(column->name);
    const bool is_accepted = is_made ? check_domain(column, *value, field.text == NULL, NULL)
                                     : call_receive_function(column, field, value);
    state->cur_attname = NULL;
    return is_accepted;
}

bool read_binary_row(CopyFromState state, ExprContext *context, Datum *values, bool *nulls) {
    struct reader *reader = (struct reader *)state->routine;
    const size_t count = reader->load->column_count;
    const struct span input =
        unread_input(state->raw_buf, state->raw_buf_index, state->raw_buf_len, RAW_BUF_SIZE);
    const size_t size = find_fields(input, count, reader->fields);
    if (unlikely(size == 0)) {
        return leave_row(state, context, values, nulls);
    }
    const struct row_request request = {state, context, values, nulls};
    state->cur_lineno++;
    const struct span *next = reader->fields;
    const size_t refused =
        make_values(reader, request, size, next_listed_field, &next, receive, finish_value);
    if (unlikely(refused < count)) { /* its function left bytes unread, which is an error */
        state->cur_lineno--;
        let_server_refuse(request, refused);
    } else {
        state->raw_buf_index += (int)size;
    }
    return true;
}
