/* Another extension. Like one that forwards statements, it would mishandle a clause that it didn't
 * expect, so it raises an error instead. With $WATCH_OBJECTS, it also watches function calls. */
#include <postgres.h>

#include <catalog/objectaccess.h>
#include <fmgr.h>
#include <tcop/utility.h>
#include <utils/fmgroids.h>

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

static ProcessUtility_hook_type next_hook;

static void refuse_clause(const Node *statement) {
    if (IsA(statement, CopyStmt) && ((const CopyStmt *)statement)->whereClause != NULL) {
        elog(ERROR, "the neighbour saw a WHERE clause");
    }
}

static void run_utility(PlannedStmt *plan, const char *sql, bool is_read_only,
                        ProcessUtilityContext context, ParamListInfo parameters,
                        QueryEnvironment *environment, DestReceiver *receiver,
                        QueryCompletion *completion) {
    refuse_clause(plan->utilityStmt);
    next_hook(plan, sql, is_read_only, context, parameters, environment, receiver, completion);
    refuse_clause(plan->utilityStmt);
}

static void refuse_calls(ObjectAccessType access, Oid catalog, Oid object, int part, void *detail) {
    (void)catalog, (void)part, (void)detail;
    if (access == OAT_FUNCTION_EXECUTE && object == F_CURRENT_SETTING_TEXT) {
        elog(ERROR, "the neighbour saw a call of current_setting");
    }
}

void _PG_init(void) {
    next_hook = ProcessUtility_hook != NULL ? ProcessUtility_hook : standard_ProcessUtility;
    ProcessUtility_hook = run_utility;
    if (getenv("WATCH_OBJECTS") != NULL) {
        object_access_hook = refuse_calls;
    }
}
