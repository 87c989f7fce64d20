/* The hook that sees every utility statement. It changes none and runs none itself, so every check
 * of roles, columns, row security and read-only mode stays the server's. */
#include "module.h"

#include <tcop/utility.h>

static ProcessUtility_hook_type next_hook;

static void watch_copy(const CopyStmt *copy, struct watch *watch) {
    if (!is_enabled) {
        watch->reason = "hotloop_copy.enabled is off";
    } else if (copy->is_from) {
        start_watch(watch, attach_load);
    } else if (!is_writing_enabled) {
        watch->reason = "hotloop_copy.writing is off";
    } else {
#if HAS_ROW_ROUTINES
        start_watch(watch, attach_writer);
#else
        watch->reason = "PostgreSQL " PG_MAJORVERSION " writes its own rows";
#endif
    }
}

static void run_utility(PlannedStmt *plan, const char *sql, bool is_read_only,
                        ProcessUtilityContext context, ParamListInfo parameters,
                        QueryEnvironment *environment, DestReceiver *receiver,
                        QueryCompletion *completion) {
    if (!IsA(plan->utilityStmt, CopyStmt)) {
        next_hook(plan, sql, is_read_only, context, parameters, environment, receiver, completion);
        return;
    }
    struct watch watch = {0};
    watch_copy((const CopyStmt *)plan->utilityStmt, &watch);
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

bool is_last_hook(void) {
    return next_hook == standard_ProcessUtility;
}
