/* A COPY FROM. It goes through these files:
 *
 *   attach.c   checks the server's state of it
 *   columns.c  puts the converters in place of the input functions
 *   rows.c     on version 18, also takes over the reading of rows */
#ifndef HOTLOOP_COPY_LOAD_H
#define HOTLOOP_COPY_LOAD_H

#include "../module.h"

#include <commands/copyfrom_internal.h>
#include <utils/typcache.h>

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
    struct handed_back handed_back;
    NameData name; /* the table's own copy may be gone when the status is written */
};

/* It lives as long as the server's state does. */
struct load {
    CopyFromState state;
    MemoryContextCallback on_end;
    struct tally tally;
    size_t column_count;
    struct column columns[FLEXIBLE_ARRAY_MEMBER];
};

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

/* rows.c. Values may be reused only if the caller is done with a row when it asks for the next. */
void swap_row_routine(struct load *load, bool may_reuse_values);

/* check_rows.c. Returns a reason to stand aside, or NULL. */
const char *check_rows(void);

#endif
