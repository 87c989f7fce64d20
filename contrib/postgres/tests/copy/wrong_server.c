/* Makes the server look as if it differed from the one that the module knows: its input or receive
 * function $WRONG_FUNCTION takes every value for $WRONG_TEXT, or it ignores $IGNORED_OPTION. */
#include <postgres.h>

#include <commands/copyfrom_internal.h>
#include <fmgr.h>

Datum __real_InputFunctionCall(FmgrInfo *function, char *text, Oid parameter, int32 typmod);
Datum __real_ReceiveFunctionCall(FmgrInfo *function, StringInfo bytes, Oid parameter, int32 typmod);
bool __real_NextCopyFrom(CopyFromState state, ExprContext *context, Datum *values, bool *nulls);

static bool is_wrong(const FmgrInfo *function) {
    const char *name = getenv("WRONG_FUNCTION");
    return name != NULL && fmgr_internal_function(name) == function->fn_oid;
}

Datum __wrap_InputFunctionCall(FmgrInfo *function, char *text, Oid parameter, int32 typmod) {
    return __real_InputFunctionCall(function, is_wrong(function) ? getenv("WRONG_TEXT") : text,
                                    parameter, typmod);
}

Datum __wrap_ReceiveFunctionCall(FmgrInfo *function, StringInfo bytes, Oid parameter,
                                 int32 typmod) {
    if (is_wrong(function) && bytes->len > 0) {
        bytes->data[bytes->len - 1] ^= 1;
    }
    return __real_ReceiveFunctionCall(function, bytes, parameter, typmod);
}

static bool is_ignored(const char *option) {
    const char *name = getenv("IGNORED_OPTION");
    return name != NULL && strcmp(name, option) == 0;
}

/* The module compares rows in pairs, and asks for the server's first. */
bool __wrap_NextCopyFrom(CopyFromState state, ExprContext *context, Datum *values, bool *nulls) {
    static int calls;
    if (calls++ % 2 == 0) {
        CopyFormatOptions *options = &state->opts;
        options->force_null_flags[0] &= !is_ignored("FORCE_NULL");
        options->force_notnull_flags[0] &= !is_ignored("FORCE_NOT_NULL");
        options->escape = is_ignored("ESCAPE") ? options->quote : options->escape;
        options->quote = is_ignored("CSV") ? "'" : options->quote;
        options->null_print_len += is_ignored("text");
        state->cur_lineno += is_ignored("binary") && options->binary;
    }
    return __real_NextCopyFrom(state, context, values, nulls);
}
