/* The hook that sees every utility statement. It changes none and runs none itself, so every check
 * of roles, columns, row security and read-only mode stays the server's. */
#include "load.h"
#include "watch.h"

#include <tcop/utility.h>
#include <utils/memutils.h>
#include <utils/rel.h>

static ProcessUtility_hook_type next_hook;

static bool is_new_buffer(const StringInfoData *buffer) {
    return buffer->data != NULL && buffer->len >= 0 && buffer->len < buffer->maxlen &&
           buffer->cursor == 0;
}

/* The struct is internal, and the server may not be the one whose headers we were built with. No
 * pointer is followed until the rest is as in a COPY that is open, and has read no row yet. */
static bool is_ready_state(const struct CopyFromStateData *state, MemoryContext copy_context) {
    const bool is_binary = state->opts.binary;
    return state->copycontext == copy_context && state->cur_lineno == 0 &&
           state->eol_type == EOL_UNKNOWN && state->cur_attname == NULL &&
           state->input_buf_index == 0 && state->input_buf_len == 0 &&
           state->raw_buf_index <= state->raw_buf_len && state->raw_buf_len <= RAW_BUF_SIZE &&
           (state->raw_buf_index > 0) == is_binary && is_new_buffer(&state->attribute_buf) &&
           (is_binary || (is_new_buffer(&state->line_buf) && state->raw_fields != NULL &&
                          (state->input_buf == state->raw_buf) != state->need_transcoding)) &&
           state->cur_relname == RelationGetRelationName(state->rel) &&
           (is_binary || state->max_fields == list_length(state->attnumlist)) &&
           GetMemoryChunkContext(state->in_functions) == copy_context &&
           GetMemoryChunkSpace(is_binary ? state->raw_buf : state->input_buf) > INPUT_BUF_SIZE;
}

static void end_load(void *load) {
    report_load(load);
}

static const char *attach(void *state, Size size, MemoryContext copy_context) {
    if (size != sizeof(struct CopyFromStateData) || !is_ready_state(state, copy_context)) {
        return "the server's state of COPY isn't as this build expects";
    }
    struct load *load = describe_load(state);
    load->on_end = (MemoryContextCallback){.func = end_load, .arg = load};
    MemoryContextRegisterResetCallback(copy_context, &load->on_end);
    swap_inputs(load);
#if HAS_ROW_ROUTINES
    load->reason = check_rows();
    if (load->reason == NULL) {
        /* An extension's hook may run the COPY in a loop of its own, and keep several rows. */
        swap_row_routine(load, next_hook == standard_ProcessUtility);
    }
#else
    load->reason = "PostgreSQL " PG_MAJORVERSION " splits its own rows";
#endif
    return NULL;
}

static void run_utility(PlannedStmt *plan, const char *sql, bool is_read_only,
                        ProcessUtilityContext context, ParamListInfo parameters,
                        QueryEnvironment *environment, DestReceiver *receiver,
                        QueryCompletion *completion) {
    const CopyStmt *copy = (const CopyStmt *)plan->utilityStmt;
    if (!IsA(copy, CopyStmt) || !copy->is_from) {
        next_hook(plan, sql, is_read_only, context, parameters, environment, receiver, completion);
        return;
    }
    struct watch watch = {.reason = "hotloop_copy.enabled is off"};
    if (is_enabled) {
        start_watch(&watch, attach);
    }
    PG_TRY();
    next_hook(plan, sql, is_read_only, context, parameters, environment, receiver, completion);
    PG_FINALLY();
    stop_watch(&watch);
    if (watch.reason != NULL) {
        report_reason(watch.reason);
    }
    PG_END_TRY();
    ereport(DEBUG1, errmsg("hotloop_copy: %s", show_status()));
}

void watch_statements(void) {
    next_hook = ProcessUtility_hook != NULL ? ProcessUtility_hook : standard_ProcessUtility;
    ProcessUtility_hook = run_utility;
}
