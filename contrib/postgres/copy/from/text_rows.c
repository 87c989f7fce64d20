/* Rows of the text and CSV formats. The server's buffer has them transcoded and validated. */
#include "look_ahead.h"
#include "rows.h"

#include <mb/pg_wchar.h>
#include <nodes/miscnodes.h>

struct text_reader {
    struct reader common;
    struct look_ahead ahead;
    uint64 line_before; /* the server's count, unless someone else has read a row */
    bool forces_nulls;
};

INLINE void list_fields(struct text_reader *reader) {
    const struct copy_format format = reader->ahead.format;
    struct split_cursor cursor = reader->ahead.cursor;
    struct span *fields = reader->common.fields;
    for (size_t field = 0; field < format.fields; field++) {
        fields[field] = split_next_field(&format, &cursor, true);
    }
    reader->ahead.cursor = cursor;
}

static pg_noinline bool are_valid_texts(const struct span *fields, size_t count) {
    for (size_t field = 0; field < count; field++) {
        if (fields[field].text != NULL &&
            !pg_verifymbstr(fields[field].text, (int)fields[field].size, true)) {
            return false;
        }
    }
    return true;
}

/* FORCE_NULL and FORCE_NOT_NULL. The server's marker has no padding, so ours stands in. */
static pg_noinline void force_nulls(const struct text_reader *reader,
                                    const CopyFormatOptions *options) {
    const struct span marker = reader->ahead.format.null_marker;
    for (size_t at = 0; at < reader->ahead.format.fields; at++) {
        struct span *field = &reader->common.fields[at];
        const int index = reader->common.load->columns[at].index;
        if (field->text == NULL) {
            *field = options->force_notnull_flags[index] ? marker : *field;
        } else if (is_same_span(*field, marker) && options->force_null_flags[index]) {
            *field = (struct span){NULL, 0};
        }
    }
}

/* A function waits long for a string that has only just been written. So for the columns that have
 * been handed back before, they are written ahead. */
INLINE void write_strings(const struct text_reader *reader) {
    const struct column *columns = reader->common.load->columns;
    char *string = reader->ahead.strings;
    for (size_t at = 0; at < reader->ahead.format.fields; at++) {
        struct span *field = &reader->common.fields[at];
        if (columns[at].handed_back.count > 0 && field->text != NULL) {
            field->text = write_string(*field, string);
            string += field->size + 1;
        }
    }
}

INLINE bool hands_back_often(const struct text_reader *reader) {
    return reader->common.load->tally.mixed_rows > reader->common.load->tally.fast_rows;
}

/* From here on, an error names this row, just as after the server's own reading of it. */
INLINE void consume_line(struct text_reader *reader, CopyFromState state, struct split_row row) {
    fill_buffer(&state->line_buf, row.line);
    state->line_buf_valid = true;
    state->cur_lineno += 1 + row.inner_lines;
    state->input_buf_index += (int)row.line.size + 1 + reader->ahead.format.is_crlf;
    reader->line_before = state->cur_lineno;
    reader->ahead.rows--;
}

static pg_noinline bool finish_value(struct column *column, struct span field, bool is_made,
                                     char *room, Datum *value) {
    CopyFromState state = column->load->state;
    char *string = unconstify(char *, field.text);
    if (string != NULL && string[field.size] != '\0') {
        string = write_string(field, room);
    }
    state->cur_attname = NameStr(column->name);
    state->cur_attval = string;
    Node *soft_errors = (Node *)state->escontext;
    if (is_made
            ? !check_domain(column, *value, string == NULL, soft_errors)
            : !InputFunctionCallSafe(&column->function, string, state->typioparams[column->index],
                                     column->typmod, soft_errors, value)) {
        return false; /* an error for REJECT_LIMIT quotes this value */
    }
    state->cur_attname = state->cur_attval = NULL;
    return true;
}

/* ON_ERROR is to skip the row, for that field. */
static pg_noinline void skip_row(struct row_request request, struct split_row row, size_t field) {
    CopyFromState state = request.state;
    if (state->opts.log_verbosity != COPY_LOG_VERBOSITY_VERBOSE ||
        !message_level_is_interesting(NOTICE)) {
        state->num_errors++;
        return;
    }
    state->escontext->error_occurred = false;
    state->cur_lineno -= 1 + row.inner_lines;
    state->input_buf_index = (int)(row.line.text - state->input_buf);
    let_server_refuse(request, field);
}

INLINE void take_row(struct text_reader *reader, struct row_request request, struct split_row row,
                     field_giver *give, void *source) {
    consume_line(reader, request.state, row);
    const size_t refused =
        make_values(&reader->common, request, row.line.size, give, source, convert, finish_value);
    if (unlikely(refused < reader->common.load->column_count)) {
        skip_row(request, row, refused);
    }
}

/* Its fields are listed first, as there is work to do on all before one is converted. */
static pg_noinline bool take_listed_row(struct text_reader *reader, CopyFromState state,
                                        ExprContext *context, Datum *values, bool *nulls) {
    const struct split_row row = split_next_row(&reader->ahead.format, &reader->ahead.cursor);
    const struct span *fields = reader->common.fields;
    list_fields(reader);
    if (unlikely(reader->ahead.cursor.has_raw_bytes) &&
        !are_valid_texts(fields, reader->ahead.format.fields)) {
        reader->ahead.rows = 0;
        return leave_row(state, context, values, nulls);
    }
    if (reader->forces_nulls) {
        force_nulls(reader, &state->opts);
    }
    if (hands_back_often(reader)) {
        write_strings(reader);
    }
    take_row(reader, (struct row_request){state, context, values, nulls}, row, next_listed_field,
             &fields);
    return true;
}

struct plain_fields {
    const struct copy_format *format;
    struct split_cursor cursor;
};

INLINE struct span next_plain_field(void *source) {
    struct plain_fields *fields = source;
    return split_next_field(fields->format, &fields->cursor, false);
}

/* Its fields are converted as they are found, which is quicker. */
static pg_noinline bool take_plain_row(struct text_reader *reader, CopyFromState state,
                                       ExprContext *context, Datum *values, bool *nulls) {
    const struct split_row row = split_next_row(&reader->ahead.format, &reader->ahead.cursor);
    struct plain_fields fields = {&reader->ahead.format, reader->ahead.cursor};
    split_skip_plain_fields(&reader->ahead.format, &reader->ahead.cursor);
    take_row(reader, (struct row_request){state, context, values, nulls}, row, next_plain_field,
             &fields);
    return true;
}

INLINE bool take_next_row(struct text_reader *reader, CopyFromState state, ExprContext *context,
                          Datum *values, bool *nulls) {
    return split_next_has_drops(&reader->ahead.cursor) || reader->forces_nulls ||
                   hands_back_often(reader)
               ? take_listed_row(reader, state, context, values, nulls)
               : take_plain_row(reader, state, context, values, nulls);
}

/* If the buffer has any input, the server has read the first row, and so knows how lines end. */
static pg_noinline bool split_and_read(struct text_reader *reader, CopyFromState state,
                                       ExprContext *context, Datum *values, bool *nulls) {
    const struct span input = unread_input(state->input_buf, state->input_buf_index,
                                           state->input_buf_len, INPUT_BUF_SIZE);
    reader->ahead.rows = 0;
    if (state->eol_type == EOL_CR) {
        reader->common.load->tally.reason = "the server splits rows that end with CR";
        reader->ahead.debt = INT64_MAX; /* for good */
    } else if (input.size > 0 && !reader->ahead.is_next_left) {
        reader->ahead.format.is_crlf = state->eol_type == EOL_CRNL;
        split_ahead(&reader->ahead, input, state->copycontext);
    }
    if (reader->ahead.rows > 0) {
        return take_next_row(reader, state, context, values, nulls);
    }
    reader->ahead.is_next_left = false;
    return leave_row(state, context, values, nulls);
}

/* Every way out is a tail call, so a row that is the server's pays for no stack frame. */
bool read_text_row(CopyFromState state, ExprContext *context, Datum *values, bool *nulls) {
    struct text_reader *reader = (struct text_reader *)state->routine;

    /* After a skipped row, the server would quote these in the next error, from freed memory. */
    state->cur_attname = state->cur_attval = NULL;
    if (likely(reader->ahead.rows > 0 && reader->line_before == state->cur_lineno)) {
        return take_next_row(reader, state, context, values, nulls);
    }
    if (sits_out(&reader->ahead, state->line_buf.len)) {
        return leave_row(state, context, values, nulls);
    }
    return split_and_read(reader, state, context, values, nulls);
}

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

const char *check_text_format(const struct CopyFromStateData *state) {
    const CopyFormatOptions *options = &state->opts;
    if (options->default_print != NULL) {
        return "the server splits rows with DEFAULT";
    }
    if (state->convert_select_flags != NULL) {
        return "the server splits rows of which only some columns are wanted";
    }
    if (options->csv_mode && (is_line_end(options->quote[0]) || is_line_end(options->escape[0]))) {
        return "the server splits rows whose QUOTE or ESCAPE is a line end";
    }
    if (!options->csv_mode && isxdigit((unsigned char)options->delim[0])) {
        return "the server splits rows whose DELIMITER is a hex digit";
    }
    return NULL;
}

struct reader *new_text_reader(const struct load *load) {
    const CopyFormatOptions *options = &load->state->opts;
    MemoryContext context = load->state->copycontext;
    struct text_reader *reader = MemoryContextAlloc(context, sizeof *reader);
    *reader = (struct text_reader){.ahead.format = format_of(options, load->column_count, context)};
    for (size_t field = 0; field < load->column_count && options->csv_mode; field++) {
        const int index = load->columns[field].index;
        reader->forces_nulls |=
            options->force_null_flags[index] | options->force_notnull_flags[index];
    }
    return &reader->common;
}
