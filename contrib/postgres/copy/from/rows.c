#include "rows.h"

#include <nodes/miscnodes.h>
#include <utils/rel.h>

/* It grows with the rows, as room for the longest would slow a tiny COPY. */
char *make_room(struct reader *reader, size_t size) {
    if (!reader->may_reuse_values) {
        return palloc(size);
    }
    if (reader->room != NULL) {
        pfree(reader->room);
    }
    reader->room_size = Max(size, 2 * reader->room_size);
    reader->room = MemoryContextAlloc(reader->load->state->copycontext, reader->room_size);
    return reader->room;
}

static Datum accept_text(PG_FUNCTION_ARGS) {
    (void)fcinfo;
    return 0;
}

static Datum refuse_text(PG_FUNCTION_ARGS) {
    ((ErrorSaveContext *)fcinfo->context)->error_occurred = true;
    return 0;
}

static Datum accept_binary(PG_FUNCTION_ARGS) {
    StringInfo field = (StringInfo)PG_GETARG_POINTER(0);
    field->cursor = field->len;
    return 0;
}

static Datum refuse_binary(PG_FUNCTION_ARGS) {
    StringInfo field = (StringInfo)PG_GETARG_POINTER(0);
    field->cursor = field->len + 1;
    return 0;
}

/* The server reads the row again, to report its refusal in its own words. It gets stand-ins for the
 * columns' functions, which may have effects and have been called already. */
void let_server_refuse(struct row_request request, size_t field) {
    CopyFromState state = request.state;
    const struct reader *reader = (const struct reader *)state->routine;
    const struct column *columns = reader->load->columns;
    FmgrInfo *const functions = state->in_functions;
    FmgrInfo *stand_ins = palloc((size_t)RelationGetDescr(state->rel)->natts * sizeof *stand_ins);
    for (size_t earlier = 0; earlier < field; earlier++) {
        stand_ins[columns[earlier].index] = (FmgrInfo){
            .fn_addr = state->opts.binary ? accept_binary : accept_text, .fn_strict = true};
    }
    stand_ins[columns[field].index] =
        (FmgrInfo){.fn_addr = state->opts.binary ? refuse_binary : refuse_text};
    state->in_functions = stand_ins;
    reader->server->CopyFromOneRow(state, request.context, request.values, request.nulls);
    state->in_functions = functions;
}

row_routine *server_row_routine(const CopyFormatOptions *options) {
    if (options->binary) {
        return CopyFromBinaryOneRow;
    }
    return options->csv_mode ? CopyFromCSVOneRow : CopyFromTextOneRow;
}

/* The reason why the server has to read all rows, or NULL. */
static const char *check_format(const struct CopyFromStateData *state) {
    const CopyFormatOptions *options = &state->opts;
    if (state->routine->CopyFromOneRow != server_row_routine(options)) {
        return "another extension reads the rows";
    }
    if (state->attnumlist == NIL) {
        return "the COPY has no columns";
    }
    return options->binary ? NULL : check_text_format(state);
}

void swap_row_routine(struct load *load, bool may_reuse_values) {
    CopyFromState state = load->state;
    load->tally.reason = check_format(state);
    if (load->tally.reason != NULL) {
        return;
    }
    load->tally.reason = "the server reads any row that is wrong or isn't whole in its buffer";
    const bool is_binary = state->opts.binary;
    struct reader *reader =
        is_binary ? MemoryContextAlloc(state->copycontext, sizeof *reader) : new_text_reader(load);
    *reader = (struct reader){
        .routine = *state->routine,
        .server = state->routine,
        .load = load,
        .fields = MemoryContextAlloc(state->copycontext, load->column_count * sizeof(struct span)),
        .may_reuse_values = may_reuse_values,
        .extra_room = SPLIT_PADDING,
    };
    reader->routine.CopyFromOneRow = is_binary ? read_binary_row : read_text_row;
    for (size_t field = 0; field < load->column_count; field++) {
        reader->extra_room +=
            extra_room(load->columns[field].converter, load->columns[field].typmod);
    }
    state->routine = &reader->routine;
}
