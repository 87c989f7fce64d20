/* Version 18 reads each row through a table of routines. Ours takes a row only if it is whole in
 * the server's buffer, where it is already transcoded and validated. For any other it consumes
 * nothing and calls the server's, so all reading and every error message stay there. */
#include "convert.h"
#include "load.h"

#include <commands/copyapi.h>
#include <commands/copyfrom_internal.h>
#include <utils/rel.h>

/* Rows are split this many bytes ahead, or as many as the longest needs. One at a time, a short row
 * spent most of its time waiting for its own masks. */
enum { FIRST_WINDOW = 4096 };

/* A row that we look at and then hand back costs more. After so many in a run, we sit some out. */
enum { WASTED_ROWS_MAX = 4, ROWS_SAT_OUT = 200 };

struct column {
    enum converter converter;
    int32 typmod;
    int index;
};

struct reader {
    CopyFromRoutine routine; /* first, so that the state's pointer to it leads here */
    const CopyFromRoutine *server;
    struct tally *tally;
    struct split_format format;
    int wasted_rows, rows_to_sit_out;

    /* The rows that are split already. They are still in the server's buffer, unconsumed. */
    size_t rows_ahead, window;
    struct split_cursor cursor;

    /* One allocation, for a window of up to `capacity` bytes. Each row reuses `values`. */
    size_t capacity, extra_room;
    char *values, *scratch;

    struct column columns[FLEXIBLE_ARRAY_MEMBER];
};

/* It grows with the input, as room for a whole window would slow a tiny COPY. */
static void make_room(struct reader *reader, MemoryContext context, size_t size) {
    if (size <= reader->capacity) {
        return;
    }
    if (reader->values != NULL) {
        pfree(reader->values);
    }
    reader->capacity = Max(size, Min(2 * reader->capacity, reader->window));
    const size_t values = MAXALIGN(reader->capacity + reader->extra_room + SPLIT_PADDING);
    reader->values = MemoryContextAlloc(context, values + split_scratch_size(reader->capacity));
    reader->scratch = reader->values + values;
}

static void count_waste(struct reader *reader) {
    if (reader->wasted_rows < WASTED_ROWS_MAX) {
        reader->wasted_rows++;
    } else {
        reader->rows_to_sit_out = ROWS_SAT_OUT;
        reader->rows_ahead = 0;
    }
}

static void split_ahead(struct reader *reader, CopyFromState state, size_t available) {
    for (;; reader->window *= 2) {
        const size_t size = Min(available, reader->window);
        make_room(reader, state->copycontext, size);
        const struct split_result found =
            split_rows(&reader->format, state->input_buf + state->input_buf_index, size,
                       reader->scratch, &reader->cursor);
        reader->rows_ahead = found.rows;
        if (found.rows == 0 && found.is_next_odd) {
            count_waste(reader);
        }
        if (found.rows > 0 || found.is_next_odd || size == available) {
            return;
        }
    }
}

/* From here on, an error names this row, just as after the server's own reading of it. */
INLINE void consume_line(const struct reader *reader, CopyFromState state, struct split_row row) {
    const int size = (int)row.line.size;
    StringInfo shown = &state->line_buf;
    if (unlikely(size + SPLIT_PADDING >= shown->maxlen)) {
        shown->len = 0;
        enlargeStringInfo(shown, size + SPLIT_PADDING);
    }
    copy_padded(shown->data, row.line.text, row.line.size);
    shown->data[size] = '\0';
    shown->len = size;
    state->line_buf_valid = true;
    state->cur_attname = state->cur_attval = NULL;
    state->cur_lineno += 1 + row.inner_lines;
    state->input_buf_index += size + 1 + reader->format.is_crlf;
}

/* NULLs go this way too, as a domain may refuse them. `room` gets the field as a C string. */
static pg_noinline Datum call_input_function(CopyFromState state, const struct column *column,
                                             struct span field, char *room) {
    char *string = NULL;
    if (field.text != NULL) {
        string = room;
        copy_padded(string, field.text, field.size);
        string[field.size] = '\0';
    }
    state->cur_attname =
        NameStr(TupleDescAttr(RelationGetDescr(state->rel), column->index)->attname);
    state->cur_attval = string;
    const Datum value = InputFunctionCall(&state->in_functions[column->index], string,
                                          state->typioparams[column->index], column->typmod);
    state->cur_attname = state->cur_attval = NULL;
    return value;
}

/* Returns false only under ON_ERROR. There we call no input function: the server would have to call
 * it again to reject the row, and it may have effects. */
INLINE bool convert_row(struct reader *reader, CopyFromState state, struct split_cursor cursor,
                        Datum *values, bool *nulls, bool has_drops) {
    char *room = reader->values;
    bool is_whole = true;
    const struct column *column = reader->columns, *end = column + reader->format.fields;
    do {
        const struct span field = split_next_field(&reader->format, &cursor, has_drops);
        Datum *value = &values[column->index];
        nulls[column->index] = field.text == NULL;
        if (likely(field.text != NULL
                       ? convert(column->converter, column->typmod, field, &room, value)
                       : column->converter != NO_CONVERTER)) {
            continue;
        }
        if (state->escontext != NULL) {
            is_whole = false;
        } else {
            *value = call_input_function(state, column, field, room);
            room += MAXALIGN(field.size + 1);
        }
    } while (++column != end);
    reader->cursor = cursor;
    return is_whole;
}

/* Reading a row that is whole in its buffer, the server takes just that row and moves nothing. So
 * the rows ahead stay as they are. */
static pg_noinline bool hand_back(struct reader *reader, CopyFromState state, ExprContext *context,
                                  Datum *values, bool *nulls) {
    for (size_t field = 0; field < reader->format.fields; field++) {
        values[reader->columns[field].index] = 0;
        nulls[reader->columns[field].index] = true;
    }
    count_waste(reader);
    return reader->server->CopyFromOneRow(state, context, values, nulls);
}

static pg_noinline bool take_row(struct reader *reader, CopyFromState state, ExprContext *context,
                                 Datum *values, bool *nulls) {
    struct split_cursor cursor = reader->cursor;
    const struct split_row row = split_next_row(&reader->format, &cursor);
    const bool may_hand_back = state->escontext != NULL;
    reader->rows_ahead--;
    if (!may_hand_back) {
        consume_line(reader, state, row);
    }
    if (row.has_drops ? !convert_row(reader, state, cursor, values, nulls, true)
                      : !convert_row(reader, state, cursor, values, nulls, false)) {
        return hand_back(reader, state, context, values, nulls);
    }
    if (may_hand_back) {
        consume_line(reader, state, row);
    }
    reader->tally->rows++;
    reader->wasted_rows = 0;
    return true;
}

static pg_noinline bool split_and_read(struct reader *reader, CopyFromState state,
                                       ExprContext *context, Datum *values, bool *nulls,
                                       size_t available) {
    split_ahead(reader, state, available);
    return reader->rows_ahead > 0 ? take_row(reader, state, context, values, nulls)
                                  : reader->server->CopyFromOneRow(state, context, values, nulls);
}

/* Every way out is a tail call, so a row that is the server's pays for no stack frame. */
static bool read_row(CopyFromState state, ExprContext *context, Datum *values, bool *nulls) {
    struct reader *reader = (struct reader *)state->routine;
    if (reader->rows_ahead > 0) {
        return take_row(reader, state, context, values, nulls);
    }
    /* The end of a full buffer serves as padding. */
    const int available =
        Min(state->input_buf_len, INPUT_BUF_SIZE - SPLIT_PADDING) - state->input_buf_index;
    if (reader->rows_to_sit_out > 0) {
        reader->rows_to_sit_out--;
    } else if (available > 0) {
        return split_and_read(reader, state, context, values, nulls, (size_t)available);
    }
    return reader->server->CopyFromOneRow(state, context, values, nulls);
}

/* The reason why the server has to split these rows, or NULL. */
static const char *check_format(const struct CopyFromStateData *state) {
    const CopyFormatOptions *options = &state->opts;
    if (state->routine->CopyFromOneRow !=
        (options->csv_mode ? CopyFromCSVOneRow : CopyFromTextOneRow)) {
        return "another extension reads the rows";
    }
    if (state->eol_type != EOL_NL && state->eol_type != EOL_CRNL) {
        return "the first line ends with neither LF nor CR LF";
    }
    if (options->csv_mode && options->escape[0] != options->quote[0]) {
        return "the server splits rows whose ESCAPE isn't their QUOTE";
    }
    if (options->csv_mode && (options->quote[0] == '\n' || options->quote[0] == '\r')) {
        return "the server splits rows whose QUOTE is a line end";
    }
    return state->attnumlist == NIL ? "the COPY has no columns" : NULL;
}

static const char *describe_columns(struct reader *reader, const struct CopyFromStateData *state) {
    for (size_t field = 0; field < reader->format.fields; field++) {
        const int index = list_nth_int(state->attnumlist, (int)field) - 1;
        const int32 typmod = TupleDescAttr(RelationGetDescr(state->rel), index)->atttypmod;
        const enum converter converter = converter_for(state->in_functions[index].fn_oid, typmod);
        if (converter == NO_CONVERTER && state->escontext != NULL) {
            return "the server splits rows with ON_ERROR if a column's type has no converter";
        }
        reader->columns[field] = (struct column){converter, typmod, index};
        reader->extra_room += extra_room(converter, typmod);
    }
    return NULL;
}

/* Returns the reason if it can't. */
static const char *install_reader(CopyFromState state, struct tally *tally) {
    const CopyFormatOptions *options = &state->opts;
    const size_t fields = (size_t)list_length(state->attnumlist);
    struct reader *reader =
        MemoryContextAlloc(state->copycontext, sizeof *reader + fields * sizeof(struct column));
    *reader = (struct reader){
        .routine = *state->routine,
        .server = state->routine,
        .tally = tally,
        .window = FIRST_WINDOW,
        .format = {.is_csv = options->csv_mode,
                   .is_crlf = state->eol_type == EOL_CRNL,
                   .delimiter = options->delim[0],
                   .special = (char)(options->csv_mode ? options->quote[0] : '\\'),
                   .null_marker = {options->null_print, (size_t)options->null_print_len},
                   .fields = fields},
    };
    reader->routine.CopyFromOneRow = read_row;
    const char *reason = describe_columns(reader, state);
    if (reason == NULL) {
        state->routine = &reader->routine;
    }
    return reason;
}

void swap_row_routine(struct load *load) {
    if (load->may_split) {
        const char *reason = check_format(load->state);
        reason = reason != NULL ? reason : install_reader(load->state, &load->tally);
        load->tally.reason =
            reason != NULL ? reason
                           : "no row after the first was both ordinary and whole in the buffer";
    }
}
