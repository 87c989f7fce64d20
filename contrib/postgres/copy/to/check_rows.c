/* Compares our writing of rows with this server's own routine. The server shows only the routine of
 * the format in hand, so each format is tried when a session first uses it. */
#include "writer.h"

#include <catalog/pg_type.h>
#include <commands/progress.h>
#include <utils/backend_progress.h>
#include <utils/builtins.h>

enum { COLUMNS_MAX = 2 }; /* they are texts */

/* Each row has one of these, and if there is a second column, the next. */
static const char *const texts[] = {
    "plain", "", NULL, "\\.", "\\N", "a,b", "\"", "\\", "\n", "\r", "\1\a\b\t\v\f\16\37 '.\177",
    ""};

static const struct sample {
    int columns;
    char *delimiter, *null_marker, *escape;
    bool forces_quotes;
} samples[] = {{1, ",", "", "\"", false}, {2, "\1", "\\N", "\\", true}};

static CopyToState made_up_state(const struct sample *sample, const CopyFormatOptions *format,
                                 FILE *file) {
    CopyToState state = palloc(sizeof *state);
    *state = (struct CopyToStateData){
        .destination = TO_A_FILE,
        .file = file,
        .row = makeStringInfo(),
        .options = {.binary = format->binary,
                    .csv_mode = format->csv_mode,
                    .null_print = sample->null_marker,
                    .null_print_len = (int)strlen(sample->null_marker),
                    .null_print_client = sample->null_marker,
                    .delim = sample->delimiter,
                    .quote = "\"",
                    .escape = sample->escape,
                    .force_quote_flags = palloc0(COLUMNS_MAX)},
        .copy_context = CurrentMemoryContext,
        .functions = palloc(COLUMNS_MAX * sizeof(FmgrInfo)),
    };
    state->options.force_quote_flags[0] = sample->forces_quotes;
    for (int index = 0; index < sample->columns; index++) {
        state->column_numbers = lappend_int(state->column_numbers, index + 1);
        fmgr_info(format->binary ? F_TEXTSEND : F_TEXTOUT, &state->functions[index]);
    }
    return state;
}

static void write_sample(CopyToState state) {
    Datum values[lengthof(texts)];
    bool nulls[lengthof(texts)];
    for (size_t index = 0; index < lengthof(texts); index++) {
        nulls[index] = texts[index] == NULL;
        values[index] = nulls[index] ? 0 : CStringGetTextDatum(texts[index]);
    }
    for (size_t row = 0; row + COLUMNS_MAX <= lengthof(texts); row++) {
        TupleTableSlot slot = {.tts_values = values + row, .tts_isnull = nulls + row};
        state->routine->CopyToOneRow(state, &slot);
    }
}

/* Returns the size of the server's rows, which come first. */
static size_t write_twice(const struct sample *sample, const struct output *real, FILE *file) {
    CopyToState state = made_up_state(sample, &real->state->options, file);
    state->routine = real->server;
    write_sample(state);
    const size_t size = state->bytes_written;

    struct writer writer = {.output = {.state = state, .server = real->server},
                            .row_type = CreateTemplateTupleDesc(COLUMNS_MAX)};
    for (int number = 1; number <= COLUMNS_MAX; number++) {
        TupleDescInitBuiltinEntry(writer.row_type, (AttrNumber)number, "text", TEXTOID, -1, 0);
    }
    take_over_rows(&writer);
    state->routine = &writer.routine;
    write_sample(state);
    send_batch(&writer.output);
    return size;
}

static bool agrees(const struct sample *sample, const struct output *real) {
    char written[2048];
    FILE *file = fmemopen(written, sizeof written, "w");
    if (file == NULL) {
        ereport(ERROR, errcode(ERRCODE_OUT_OF_MEMORY), errmsg("out of memory"));
    }
    volatile size_t size = 0, both_sizes = 0;
    PG_TRY();
    size = write_twice(sample, real, file);
    both_sizes = (size_t)ftell(file);
    PG_FINALLY();
    fclose(file);
    PG_END_TRY();
    return size > 0 && both_sizes == 2 * size && memcmp(written, written + size, size) == 0;
}

/* It runs in the memory of a row. */
const char *check_writing(const struct output *output) {
    static struct {
        const char *difference;
        bool is_checked, differs;
    } formats[] = {{.difference = "text rows are written otherwise than by the server"},
                   {.difference = "CSV rows are written otherwise than by the server"},
                   {.difference = "binary rows are written otherwise than by the server"}};
    const struct CopyToStateData *state = output->state;
    const size_t format = state->options.binary ? 2 : state->options.csv_mode;
    if (!formats[format].is_checked) {
        for (size_t index = 0; index < lengthof(samples); index++) {
            formats[format].differs |= !agrees(&samples[index], output);
        }
        formats[format].is_checked = true;
        pgstat_progress_update_param(PROGRESS_COPY_BYTES_PROCESSED, (int64)state->bytes_written);
        if (formats[format].differs) {
            ereport(WARNING, errmsg("hotloop_copy leaves these rows to the server: %s",
                                    formats[format].difference));
        }
    }
    return formats[format].differs ? formats[format].difference : NULL;
}
