/* Compares our reading of rows with this server's own routines, in each format and with each
 * option. They get a made-up state, so this has to wait until a real one has shown that its layout
 * is ours. */
#include "rows.h"

#include <catalog/pg_type.h>
#include <utils/datum.h>
#include <utils/memutils.h>
#include <utils/rel.h>

enum { COLUMNS = 2, ROWS = 3 }; /* of each sample. The columns are texts. */

#define INPUT(bytes) .input = {bytes, sizeof(bytes) - 1}

static const struct sample {
    const char *difference;
    struct span input;
    char *escape; /* for CSV */
    EolType line_end;
    bool is_binary, forces_null, forces_not_null;
} samples[] = {
    {"text rows are read otherwise than by the server", .line_end = EOL_NL,
     INPUT("\\N,\\\\N\n\\b\\f\\n\\r\\t\\v\\q\\,,\\\n\n\\1\\1011\\x4\\x411\\xg,\n")},
    {"CSV rows are read otherwise than by the server", .line_end = EOL_CRNL, .escape = "\"",
     INPUT(",\"\"\r\n\"a\"\"b\",a\",\"b\r\n\"\r\n\n\",\\.\r\n")},
    {"ESCAPE is read otherwise than by the server", .line_end = EOL_NL, .escape = "\\",
     INPUT("\"\\\"\\\\\",\"\\a\"\"b\"\n\\\"a\",\\\\\n\"\n\\\\\\\"\",\n")},
    {"FORCE_NULL is read otherwise than by the server", .line_end = EOL_NL, .escape = "\"",
     .forces_null = true, INPUT("\"\",\"\"\n,\na,\"\"\"\"\n")},
    {"FORCE_NOT_NULL is read otherwise than by the server", .line_end = EOL_NL, .escape = "\"",
     .forces_not_null = true, INPUT("\"\",\"\"\n,\na,\n")},
    {"binary rows are read otherwise than by the server", .is_binary = true,
     INPUT("\0\2\0\0\0\1a\0\0\0\0\0\2\377\377\377\377\0\0\0\2bc\0\2\0\0\0\0\377\377\377\377")},
};

static CopyFormatOptions options_of(const struct sample *sample) {
    const bool is_csv = sample->escape != NULL;
    CopyFormatOptions options = {
        .binary = sample->is_binary,
        .csv_mode = is_csv,
        .null_print = is_csv ? "" : "\\N",
        .null_print_len = is_csv ? 0 : 2,
        .delim = ",",
        .quote = "\"",
        .escape = sample->escape,
        .force_null_flags = palloc0(COLUMNS),
        .force_notnull_flags = palloc0(COLUMNS),
    };
    options.force_null_flags[0] = sample->forces_null;
    options.force_notnull_flags[0] = sample->forces_not_null;
    return options;
}

/* All of the input is in its buffer, so the server reads no more. */
static CopyFromState made_up_state(const struct sample *sample) {
    const int size = (int)sample->input.size;
    char *input = memcpy(palloc0((Size)size + SPLIT_PADDING), sample->input.text, (Size)size);
    CopyFromRoutine *routine = palloc0(sizeof *routine);
    CopyFromState state = palloc(sizeof *state);
    *state = (struct CopyFromStateData){
        .routine = routine,
        .eol_type = sample->line_end,
        .rel = palloc0(sizeof(RelationData)),
        .opts = options_of(sample),
        .copycontext = CurrentMemoryContext,
        .in_functions = palloc(COLUMNS * sizeof(FmgrInfo)),
        .typioparams = palloc0(COLUMNS * sizeof(Oid)),
        .defaults = palloc0(COLUMNS),
        .max_fields = COLUMNS,
        .raw_fields = palloc(COLUMNS * sizeof(char *)),
        .input_buf = input,
        .input_buf_len = size,
        .raw_buf = input,
        .raw_buf_len = size,
        .raw_reached_eof = true,
    };
    routine->CopyFromOneRow = server_row_routine(&state->opts);
    initStringInfo(&state->line_buf);
    initStringInfo(&state->attribute_buf);
    state->rel->rd_att = CreateTemplateTupleDesc(COLUMNS);
    for (int number = 1; number <= COLUMNS; number++) {
        TupleDescInitBuiltinEntry(state->rel->rd_att, (AttrNumber)number, "text", TEXTOID, -1, 0);
        state->attnumlist = lappend_int(state->attnumlist, number);
        fmgr_info(sample->is_binary ? F_TEXTRECV : F_TEXTIN, &state->in_functions[number - 1]);
    }
    return state;
}

static bool read_same_row(CopyFromState one, CopyFromState other) {
    Datum values[2][COLUMNS];
    bool nulls[2][COLUMNS];
    bool is_same = NextCopyFrom(one, NULL, values[0], nulls[0]) &&
                   NextCopyFrom(other, NULL, values[1], nulls[1]) &&
                   one->cur_lineno == other->cur_lineno &&
                   strcmp(one->line_buf.data, other->line_buf.data) == 0;
    for (int column = 0; column < COLUMNS && is_same; column++) {
        is_same =
            nulls[0][column] == nulls[1][column] &&
            (nulls[0][column] || datumIsEqual(values[0][column], values[1][column], false, -1));
    }
    return is_same;
}

static bool agrees(const struct sample *sample) {
    CopyFromState theirs = made_up_state(sample), ours = made_up_state(sample);
    struct load *load = describe_load(ours);
    swap_row_routine(load, true);
    for (int row = 0; row < ROWS; row++) {
        if (!read_same_row(theirs, ours)) {
            return false;
        }
    }
    return load->tally.server_rows == 0;
}

static const char *first_difference(void) {
    MemoryContext scratch =
        AllocSetContextCreate(CurrentMemoryContext, "hotloop_copy", ALLOCSET_DEFAULT_SIZES);
    MemoryContext outer = MemoryContextSwitchTo(scratch);
    volatile size_t agreed = 0;
    PG_TRY();
    while (agreed < lengthof(samples) && agrees(&samples[agreed])) {
        agreed++;
    }
    PG_CATCH(); /* these routines hold nothing that an error would leave behind */
    FlushErrorState();
    PG_END_TRY();
    MemoryContextSwitchTo(outer);
    MemoryContextDelete(scratch);
    return agreed < lengthof(samples) ? samples[agreed].difference : NULL;
}

const char *check_rows(void) {
    static bool is_checked;
    static const char *reason;
    if (!is_checked) {
        reason = first_difference();
        is_checked = true;
        if (reason != NULL) {
            ereport(WARNING, errmsg("hotloop_copy leaves all rows to the server: %s", reason));
        }
    }
    return reason;
}
