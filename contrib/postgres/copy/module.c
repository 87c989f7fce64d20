/* The start and the settings of hotloop_copy, which speeds up COPY in a stock server. */

/* Version 15 defines this as nothing, which would hide the module's entry points. */
#define PGDLLEXPORT __attribute__((visibility("default")))

#include "module.h"

#include <access/parallel.h>
#include <fmgr.h>
#include <utils/guc.h>
#include <utils/memutils.h>

PG_MODULE_MAGIC;

#if PG_VERSION_NUM < 160000
PGDLLEXPORT void _PG_init(void);
#endif

bool is_enabled = true, is_writing_enabled = true;

static void start(void) {
    compute_wide_powers();
    follow_zone_abbreviations();
    const char *reason = check_values();
    if (reason == NULL) {
        watch_statements();
        return;
    }
    report_reason(MemoryContextStrdup(TopMemoryContext, reason));
    ereport(WARNING, errmsg("hotloop_copy leaves COPY to the server: %s", reason));
}

void _PG_init(void) {
    static char *unused;
    DefineCustomBoolVariable("hotloop_copy.enabled", "Lets hotloop_copy speed up COPY.", NULL,
                             &is_enabled, true, PGC_USERSET, 0, NULL, NULL, NULL);
    DefineCustomBoolVariable("hotloop_copy.writing", "Lets hotloop_copy speed up COPY TO.", NULL,
                             &is_writing_enabled, true, PGC_USERSET, 0, NULL, NULL, NULL);
    DefineCustomStringVariable(
        "hotloop_copy.status",
        "How much of the session's last COPY took the fast way, and why the rest didn't.", NULL,
        &unused, "", PGC_INTERNAL, GUC_NOT_IN_SAMPLE | GUC_DISALLOW_IN_FILE, NULL, NULL,
        show_status);
    MarkGUCPrefixReserved("hotloop_copy");

    /* A parallel worker loads whatever its leader has, but can't run COPY. */
    if (!IsParallelWorker()) {
        start();
    }
}
