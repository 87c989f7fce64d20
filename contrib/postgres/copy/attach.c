/* The server offers no hook inside COPY, so we give the statement a WHERE clause that reads a
 * setting of ours. The server makes its checks, reads the first row, and tests the clause. That
 * calls the setting's show hook, at a moment when the COPY's state is on top of the error context.
 * The hook removes the clause. If it never does, the clause is true for every row. */
#include "load.h"

#include <catalog/pg_namespace.h>
#include <catalog/pg_proc.h>
#include <commands/copyfrom_internal.h>
#include <miscadmin.h>
#include <nodes/makefuncs.h>
#include <utils/acl.h>
#include <utils/fmgroids.h>
#include <utils/memutils.h>
#include <utils/rel.h>

/* Tells our clause from any that a user wrote. The server takes a negative location for unknown. */
enum { OUR_LOCATION = -2 };

/* (pg_catalog.current_setting('hotloop_copy.attach') IS NULL) IS NOT UNKNOWN */
Node *attach_clause(void) {
    A_Const *setting = makeNode(A_Const);
    setting->val.sval = (String){.type = T_String, .sval = ATTACH_SETTING};
    setting->location = -1;

    NullTest *is_null = makeNode(NullTest);
    List *function = list_make2(makeString("pg_catalog"), makeString("current_setting"));
    is_null->arg = (Expr *)makeFuncCall(function, list_make1(setting), COERCE_EXPLICIT_CALL, -1);
    is_null->nulltesttype = IS_NULL;
    is_null->location = -1;

    BooleanTest *always = makeNode(BooleanTest);
    always->arg = (Expr *)is_null;
    always->booltesttype = IS_NOT_UNKNOWN;
    always->location = OUR_LOCATION;
    return (Node *)always;
}

/* This grants nothing. It only keeps our clause from failing a COPY that would have worked. */
bool may_use_attach_clause(void) {
    const Oid role = GetUserId();
#if PG_VERSION_NUM >= 160000
    return object_aclcheck(NamespaceRelationId, PG_CATALOG_NAMESPACE, role, ACL_USAGE) ==
               ACLCHECK_OK &&
           object_aclcheck(ProcedureRelationId, F_CURRENT_SETTING_TEXT, role, ACL_EXECUTE) ==
               ACLCHECK_OK;
#else
    return pg_namespace_aclcheck(PG_CATALOG_NAMESPACE, role, ACL_USAGE) == ACLCHECK_OK &&
           pg_proc_aclcheck(F_CURRENT_SETTING_TEXT, role, ACL_EXECUTE) == ACLCHECK_OK;
#endif
}

/* The struct is internal, and the server may not be the one whose headers we were built with. The
 * numbers at its end come first, as they show a shifted field before any pointer is followed. */
static bool has_expected_layout(const struct CopyFromStateData *state) {
    return state->input_buf_index >= 0 && state->input_buf_index <= state->input_buf_len &&
           state->input_buf_len <= INPUT_BUF_SIZE && state->raw_buf_len <= RAW_BUF_SIZE &&
           state->bytes_processed > 0 && state->line_buf.len >= 0 &&
           state->line_buf.len < state->line_buf.maxlen && state->line_buf.cursor == 0 &&
           state->attribute_buf.len < state->attribute_buf.maxlen && state->cur_lineno > 0 &&
           (state->input_buf == state->raw_buf) != state->need_transcoding &&
           state->cur_relname == RelationGetRelationName(state->rel) &&
           state->max_fields == list_length(state->attnumlist) &&
           GetMemoryChunkContext(state->in_functions) == state->copycontext &&
           GetMemoryChunkSpace(state->input_buf) > INPUT_BUF_SIZE;
}

static bool is_our_clause(const List *clause) {
    if (list_length(clause) != 1) {
        return false;
    }
    const BooleanTest *test = linitial(clause);
    return IsA(test, BooleanTest) && test->location == OUR_LOCATION;
}

/* Anyone can read the setting, from anywhere, so nothing about the caller is assumed. */
const char *show_attach(void) {
    struct load *load = innermost_load;
    if (load == NULL || !load->awaits_attach || error_context_stack == NULL ||
        error_context_stack->callback != CopyFromErrorCallback) {
        return "";
    }
    CopyFromState state = error_context_stack->arg;
    if (!has_expected_layout(state)) {
        load->tally.reason =
            "the server's state of COPY isn't laid out as in the headers of this build";
    } else if (is_our_clause((const List *)state->whereClause)) {
        state->whereClause = NULL;
        load->awaits_attach = false;
        load->state = state;
        swap_inputs(load);
#if PG_VERSION_NUM >= 180000
        swap_row_routine(load);
#else
        load->tally.reason = "PostgreSQL " PG_MAJORVERSION " splits its own rows";
#endif
    }
    return "";
}
