/* The start and the settings of hotloop_copy, which speeds up COPY FROM in a stock server. */

/* Version 15 defines this as nothing, which would hide the module's entry points. */
#define PGDLLEXPORT __attribute__((visibility("default")))

#include "load.h"

#include <fmgr.h>
#include <utils/guc.h>
#include <utils/memutils.h>

PG_MODULE_MAGIC;

#if PG_VERSION_NUM < 160000
PGDLLEXPORT void _PG_init(void);
#endif

bool is_enabled = true;
static struct tally last = {.reason = "no COPY FROM has run in this session"};

const char *show_status(void) {
    static char status[400];
    snprintf(status, sizeof status,
             "fast rows: " UINT64_FORMAT ", fast values in other rows: " UINT64_FORMAT "%s%s",
             last.rows, last.values, last.rows == 0 ? "; " : "", last.rows == 0 ? last.reason : "");
    return status;
}

void report(struct tally tally) {
    last = tally;
}

/* A setting whose value is whatever its hook returns. */
static void define_shown(const char *name, const char *description, char **unused, int flags,
                         GucShowHook show) {
    DefineCustomStringVariable(name, description, NULL, unused, "", PGC_INTERNAL,
                               flags | GUC_NOT_IN_SAMPLE | GUC_DISALLOW_IN_FILE, NULL, NULL, show);
}

/* So a session can make sure that its next load takes the fast way. */
static void on_setting_enabled(bool value, void *extra) {
    (void)value, (void)extra;
#ifdef HOTLOOP_COPY_KNOWS_SERVER
    forget_sizes();
#endif
}

/* Returns the reason if it can't. */
static const char *start(void) {
#ifdef HOTLOOP_COPY_KNOWS_SERVER
    static char *attach;
    const char *reason = check_hook(ProcessUtility_hook);
    reason = reason != NULL ? reason : check_converters();
    if (reason == NULL) {
        define_shown(ATTACH_SETTING, "For hotloop_copy's own use.", &attach, GUC_NO_SHOW_ALL,
                     show_attach);
        watch_statements();
    }
    return reason;
#else
    return "this server is PostgreSQL " PG_VERSION ", and only 64-bit builds of 15 to 18 are known";
#endif
}

void _PG_init(void) {
    static char *status;
    DefineCustomBoolVariable("hotloop_copy.enabled", "Lets hotloop_copy speed up COPY FROM.", NULL,
                             &is_enabled, true, PGC_USERSET, 0, NULL, on_setting_enabled, NULL);
    define_shown("hotloop_copy.status",
                 "How much of the session's last COPY FROM took the fast way, or why no row did.",
                 &status, 0, show_status);
    const char *reason = start();
    MarkGUCPrefixReserved("hotloop_copy");
    if (reason != NULL) {
        last.reason = MemoryContextStrdup(TopMemoryContext, reason);
        ereport(WARNING, errmsg("hotloop_copy leaves COPY to the server: %s", reason));
    }
}
