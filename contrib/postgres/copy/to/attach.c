#include "writer.h"

static struct writer *writer_of(CopyToState state) {
    return (struct writer *)state->routine;
}

/* The server may not be the one that state.h describes. No pointer is followed until the rest is as
 * in a COPY that is open, and has written nothing yet. */
static bool is_ready_state(const struct CopyToStateData *state, MemoryContext copy_context) {
    const CopyFormatOptions *options = &state->options;
    return state->copy_context == copy_context && state->routine != NULL && state->row == NULL &&
           state->functions == NULL && state->row_context == NULL && state->bytes_written == 0 &&
           (state->table == NULL) != (state->query == NULL) && PG_VALID_ENCODING(state->encoding) &&
           options->null_print != NULL &&
           (options->null_print_client == NULL ||
            options->null_print_client == options->null_print) &&
           options->default_print == NULL && options->delim != NULL &&
           (options->quote != NULL) == options->csv_mode && options->force_quote_flags != NULL &&
           GetMemoryChunkContext(options->force_quote_flags) == copy_context;
}

/* The reason why the server has to write all rows, or NULL. */
static const char *check_copy(const struct output *output) {
    const struct CopyToStateData *state = output->state;
    if (state->row_context != CurrentMemoryContext || state->row->len != 0) {
        return UNEXPECTED_STATE;
    }
    if (state->column_numbers == NIL) {
        return "the COPY has no columns";
    }
    if (state->needs_transcoding && !state->options.binary) {
        return "the server writes rows in another encoding than the database's";
    }
    const char *reason = check_destination(state);
    return reason != NULL ? reason : check_writing(output);
}

/* Our set-up would slow a COPY that ends soon after it. So the server goes on until it has worked
 * for many times as long. It also sends the binary header, in one message with the first row. */
static void write_early_row(CopyToState state, TupleTableSlot *slot) {
    enum { WORK_OF_A_ROW = 256, WORK_FOR_SERVER = 32768 }; /* in bytes written */
    struct writer *writer = writer_of(state);
    if (state->bytes_written + WORK_OF_A_ROW * writer->tally.server_rows < WORK_FOR_SERVER) {
        writer->tally.server_rows++;
        writer->output.server->CopyToOneRow(state, slot);
        return;
    }
    const char *reason = check_copy(&writer->output);
    if (reason == NULL) {
        take_over_rows(writer);
    } else {
        writer->tally.reason = reason;
        writer->routine.CopyToOneRow = writer->output.server->CopyToOneRow;
    }
    writer->routine.CopyToOneRow(state, slot);
}

static void start_rows(CopyToState state, TupleDesc row_type) {
    struct writer *writer = writer_of(state);
    writer->row_type = row_type;
    writer->output.server->CopyToStart(state, row_type);
    start_output(&writer->output);
}

static void end_rows(CopyToState state) {
    struct output *output = &writer_of(state)->output;
    end_output(output);
    output->server->CopyToEnd(state);
}

static void report_writer(void *argument) {
    const struct writer *writer = argument;
    report_rows(&writer->tally);
    for (size_t field = 0; field < writer->column_count; field++) {
        const struct written_column *column = &writer->columns[field];
        report_column(&column->name, column->converter, column->handed_back,
                      "whose value or style the converter doesn't write, as in row");
    }
}

const char *attach_writer(void *memory, Size size, MemoryContext copy_context) {
    CopyToState state = memory;
    if (size != sizeof *state || !is_ready_state(state, copy_context)) {
        return UNEXPECTED_STATE;
    }
    struct writer *writer = MemoryContextAlloc(copy_context, sizeof *writer);
    *writer = (struct writer){
        .routine = *state->routine,
        .output = {.state = state, .server = state->routine},
        .on_end = {.func = report_writer, .arg = writer},
        .tally.reason = "the server writes the first rows",
    };
    writer->routine.CopyToStart = start_rows;
    writer->routine.CopyToOneRow = write_early_row;
    writer->routine.CopyToEnd = end_rows;
    MemoryContextRegisterResetCallback(copy_context, &writer->on_end);
    state->routine = &writer->routine;
    return NULL;
}
