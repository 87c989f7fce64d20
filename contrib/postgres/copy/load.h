/* What the files of hotloop_copy share. A COPY FROM goes through them in this order:
 *
 *   attach.c   sees the statement, and gets the server's state of it from watch.c
 *   columns.c  puts the converters in place of the input functions
 *   rows.c     on version 18, also takes over the reading of rows
 *   status.c   says what came of it
 *
 * Every reason for leaving work to the server is a string that lasts, for hotloop_copy.status. */
#ifndef HOTLOOP_COPY_LOAD_H
#define HOTLOOP_COPY_LOAD_H

#include "types/convert.h"

#include <commands/copyfrom_internal.h>
#include <utils/typcache.h>

#define HAS_ROW_ROUTINES (PG_VERSION_NUM >= 180000)

struct domain {
    DomainConstraintRef constraints;
    int flags_seen; /* of its entry in the type cache, which change when a constraint may have */
    bool has_checks;
    void *server_memory;
};

/* One that the COPY fills. For a domain, the converter and the modifier are its base type's. */
struct column {
    enum converter converter;
    int32 typmod;
    int index; /* in the table */
    bool takes_null;
    struct domain *domain;

    FmgrInfo function; /* the server's */
    struct load *load;
    int miss_debt;
    uint64 handed_back, first_line_handed_back;
    NameData name; /* the table's own copy may be gone when the status is written */
};

/* One COPY FROM. It lives as long as the server's state does. */
struct load {
    CopyFromState state;
    MemoryContextCallback on_end;
    uint64 fast_rows;               /* that we split, and of which we made every value */
    uint64 fast_values;             /* that we made in the other rows */
    uint64 mixed_rows, server_rows; /* those other rows, by who split them */
    const char *reason;             /* why the server splits rows */
    size_t column_count;
    struct column columns[FLEXIBLE_ARRAY_MEMBER];
};

/* module.c */
extern bool is_enabled;

/* attach.c */
void watch_statements(void);

/* columns.c */
struct load *describe_load(CopyFromState state);
void swap_inputs(struct load *load);

/* Returns false if ON_ERROR is to skip the row. */
bool check_domain(const struct column *column, Datum value, bool is_null, Node *soft_errors);

/* Whether a value that isn't NULL has no constraint to meet. */
INLINE bool is_unchecked(const struct domain *domain) {
    const TypeCacheEntry *type = domain->constraints.tcache;
    return !domain->has_checks && type->flags == domain->flags_seen &&
           type->domainData == domain->constraints.dcc;
}

INLINE void count_handed_back(struct column *column) {
    if (column->handed_back++ == 0) {
        column->first_line_handed_back = column->load->state->cur_lineno;
    }
}

/* rows.c. Values may be reused only if the caller is done with a row when it asks for the next. */
void swap_row_routine(struct load *load, bool may_reuse_values);

/* status.c */
void report_load(const struct load *load);
void report_reason(const char *reason);
const char *show_status(void);

/* check_values.c and check_rows.c: these return a reason to stand aside, or NULL. */
const char *check_values(void);
const char *check_rows(void);

#endif
