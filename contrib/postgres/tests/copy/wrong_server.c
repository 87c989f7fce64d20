/* Makes the server look as if it differed from the one that the module knows: its function
 * $WRONG_FUNCTION gives other bytes or takes every value for $WRONG_TEXT, it ignores
 * $IGNORED_OPTION, or with $WRONG_ROWS its rows aren't those that the module writes. */
#include <postgres.h>

#include <commands/copyfrom_internal.h>
#include <fmgr.h>
#include <utils/builtins.h>

Datum __real_InputFunctionCall(FmgrInfo *function, char *text, Oid parameter, int32 typmod);
Datum __real_ReceiveFunctionCall(FmgrInfo *function, StringInfo bytes, Oid parameter, int32 typmod);
char *__real_OutputFunctionCall(FmgrInfo *function, Datum value);
bytea *__real_SendFunctionCall(FmgrInfo *function, Datum value);
size_t __real_fwrite(const void *bytes, size_t size, size_t count, FILE *file);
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

char *__wrap_OutputFunctionCall(FmgrInfo *function, Datum value) {
    return is_wrong(function) ? "?" : __real_OutputFunctionCall(function, value);
}

bytea *__wrap_SendFunctionCall(FmgrInfo *function, Datum value) {
    return is_wrong(function) ? cstring_to_text("?") : __real_SendFunctionCall(function, value);
}

size_t __wrap_fwrite(char *bytes, size_t size, size_t count, FILE *file) {
    if (getenv("WRONG_ROWS") != NULL) {
        bytes[size * count - 1] ^= 1;
    }
    return __real_fwrite(bytes, size, count, file);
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
