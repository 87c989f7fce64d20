/* Makes the server look as if its input function $WRONG_INPUT took every value for $WRONG_TEXT. */
#include <postgres.h>

#include <fmgr.h>

Datum __real_InputFunctionCall(FmgrInfo *function, char *text, Oid parameter, int32 typmod);

Datum __wrap_InputFunctionCall(FmgrInfo *function, char *text, Oid parameter, int32 typmod) {
    const char *name = getenv("WRONG_INPUT");
    char *replacement = getenv("WRONG_TEXT");
    const bool is_wrong = name != NULL && fmgr_internal_function(name) == function->fn_oid;
    return __real_InputFunctionCall(function, is_wrong ? replacement : text, parameter, typmod);
}
