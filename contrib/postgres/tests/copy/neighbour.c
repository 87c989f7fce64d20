/* Another extension. It raises an error if a COPY FROM reaches it changed, or makes a call that an
 * auditor would see. With $RUN_COPY it runs each itself, as some extensions do. With
 * $TAKE_MESSAGES it puts its own table in place of the connection's methods. */
#include "../../copy/connection.h"

#include <access/heapam.h>
#include <catalog/objectaccess.h>
#include <commands/copy.h>
#include <funcapi.h>
#include <tcop/tcopprot.h>
#include <tcop/utility.h>

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

enum { ROWS_MAX = 2000, COLUMNS_MAX = 8 };

static ProcessUtility_hook_type next_hook;
static bool is_in_copy;

/* It reads all rows before it stores one, and some of them as raw fields. */
static void run_copy(const CopyStmt *copy) {
    static Datum values[ROWS_MAX][COLUMNS_MAX];
    static bool nulls[ROWS_MAX][COLUMNS_MAX];
    Relation table = table_openrv(copy->relation, RowExclusiveLock);
    AttInMetadata *inputs = TupleDescGetAttInMetadata(RelationGetDescr(table));
    CopyFromState state = BeginCopyFrom(NULL, table, NULL, copy->filename, false, NULL, NIL, NIL);
    bool *has_row = palloc(sizeof *has_row); /* its first allocation after that */
    int count = 0;
    for (*has_row = true; *has_row && count < ROWS_MAX; count += *has_row) {
        char **fields;
        int field_count;
        if (count % 100 != 50) {
            *has_row = NextCopyFrom(state, NULL, values[count], nulls[count]);
        } else if ((*has_row = NextCopyFromRawFields(state, &fields, &field_count))) {
            heap_deform_tuple(BuildTupleFromCStrings(inputs, fields), inputs->tupdesc,
                              values[count], nulls[count]);
        }
    }
    for (int row = 0; row < count; row++) {
        simple_heap_insert(table, heap_form_tuple(inputs->tupdesc, values[row], nulls[row]));
    }
    EndCopyFrom(state);
    table_close(table, NoLock);
}

static void check_statement(const CopyStmt *copy, const char *sql) {
    if (!equal(copy, linitial_node(RawStmt, pg_parse_query(sql))->stmt)) {
        elog(ERROR, "the neighbour saw a changed statement");
    }
}

static void run_utility(PlannedStmt *plan, const char *sql, bool is_read_only,
                        ProcessUtilityContext context, ParamListInfo parameters,
                        QueryEnvironment *environment, DestReceiver *receiver,
                        QueryCompletion *completion) {
    const CopyStmt *copy = (const CopyStmt *)plan->utilityStmt;
    is_in_copy = IsA(copy, CopyStmt) && copy->is_from;
    if (is_in_copy) {
        check_statement(copy, sql);
    }
    if (is_in_copy && getenv("RUN_COPY") != NULL) {
        run_copy(copy);
    } else {
        next_hook(plan, sql, is_read_only, context, parameters, environment, receiver, completion);
    }
    is_in_copy = false;
}

static void refuse_calls(ObjectAccessType access, Oid catalog, Oid object, int part, void *detail) {
    (void)catalog, (void)object, (void)part, (void)detail;
    if (is_in_copy && access == OAT_FUNCTION_EXECUTE) {
        elog(ERROR, "the neighbour saw a call of a function");
    }
}

void _PG_init(void) {
    next_hook = ProcessUtility_hook != NULL ? ProcessUtility_hook : standard_ProcessUtility;
    ProcessUtility_hook = run_utility;
    object_access_hook = refuse_calls;
    static PQcommMethods own_methods;
    if (getenv("TAKE_MESSAGES") != NULL) {
        own_methods = *PqCommMethods;
        PqCommMethods = &own_methods;
    }
}
