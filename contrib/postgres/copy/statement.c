/* The hook that sees every utility statement. It runs none itself, so every check of roles,
 * columns, row security and read-only mode stays the server's. */
#include "load.h"

#include <catalog/objectaccess.h>

struct load *innermost_load;
static ProcessUtility_hook_type next_hook;

/* Every option that is known, and why the server has to split the rows if it is given. */
static const struct option {
    const char *name, *reason;
} options[] = {
    {"format", NULL},
    {"header", NULL},
    {"delimiter", NULL},
    {"null", NULL},
    {"quote", NULL},
    {"escape", NULL},
    {"encoding", NULL},
    {"freeze", NULL},
    {"on_error", NULL},
    {"reject_limit", NULL},
    {"log_verbosity", NULL},
    {"default", "the server splits rows with DEFAULT"},
    {"force_null", "the server splits rows with FORCE_NULL"},
    {"force_not_null", "the server splits rows with FORCE_NOT_NULL"},
};

static const struct option *known_option(const char *name) {
    for (size_t index = 0; index < lengthof(options); index++) {
        if (strcmp(options[index].name, name) == 0) {
            return &options[index];
        }
    }
    return NULL;
}

static bool is_text_or_csv(const Node *format) {
    return format != NULL && IsA(format, String) &&
           (strcmp(strVal(format), "csv") == 0 || strcmp(strVal(format), "text") == 0);
}

static bool leave(struct load *load, const char *reason) {
    load->tally.reason = reason;
    return false;
}

static bool takes_options(struct load *load, const List *given) {
    const ListCell *cell;
    load->may_split = true;
    foreach(cell, given) {
        const DefElem *element = lfirst(cell);
        const struct option *option = known_option(element->defname);
        if (option == NULL) {
            return leave(load, "the COPY has an unknown option");
        }
        if (strcmp(option->name, "format") == 0 && !is_text_or_csv(element->arg)) {
            return leave(load, "the format is neither text nor CSV");
        }
        if (option->reason != NULL) {
            load->may_split = leave(load, option->reason);
        }
    }
    return true;
}

static bool takes_statement(struct load *load, const CopyStmt *copy) {
    if (!is_enabled) {
        return leave(load, "hotloop_copy.enabled is off");
    }
    if (copy->whereClause != NULL) {
        return leave(load, "the COPY has a WHERE clause");
    }
    const char *tiny = check_size(copy);
    if (tiny != NULL) {
        return leave(load, tiny);
    }
    /* Such a hook would audit, and might refuse, the call in our clause. */
    if (object_access_hook != NULL) {
        return leave(load, "another extension watches access to objects");
    }
    if (!may_use_attach_clause()) {
        return leave(load, "the role may not call pg_catalog.current_setting");
    }
    return takes_options(load, copy->options);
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
    struct load load = {.tally.reason = "the COPY ended before it had a row to store"};
    struct load *const outer = innermost_load;

    /* The caller's statement stays as it is: it may be cached, or a hook may look at it again. */
    PlannedStmt marked_plan = *plan;
    CopyStmt marked = *copy;
    load.awaits_attach = takes_statement(&load, copy);
    if (load.awaits_attach) {
        marked.whereClause = attach_clause();
        marked_plan.utilityStmt = (Node *)&marked;
    }
    innermost_load = &load;
    PG_TRY();
    next_hook(load.awaits_attach ? &marked_plan : plan, sql, is_read_only, context, parameters,
              environment, receiver, completion);
    PG_FINALLY();
    innermost_load = outer;
    report(load.tally);
    PG_END_TRY();
    if (completion != NULL) {
        remember_size(copy, completion->nprocessed);
    }
    ereport(DEBUG1, errmsg("hotloop_copy: %s", show_status()));
}

void watch_statements(void) {
    next_hook = ProcessUtility_hook != NULL ? ProcessUtility_hook : standard_ProcessUtility;
    ProcessUtility_hook = run_utility;
}
