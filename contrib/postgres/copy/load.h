/* What the files of hotloop_copy share. A COPY FROM goes through them in this order:
 *
 *   statement.c  sees the statement, and marks it if all of it is known
 *   attach.c     gets at the server's state of a marked COPY, once the server has made its checks
 *   inputs.c     puts the converters in place of the input functions
 *   rows.c       on version 18, also splits the rows
 *
 * Every reason for leaving work to the server is a string that lasts, for hotloop_copy.status. */
#ifndef HOTLOOP_COPY_LOAD_H
#define HOTLOOP_COPY_LOAD_H

#include <postgres.h>

#include <commands/copy.h>
#include <tcop/utility.h>

#define ATTACH_SETTING "hotloop_copy.attach"

struct tally {
    uint64 rows;        /* that we split */
    uint64 values;      /* that we converted in the other rows */
    const char *reason; /* why we split none, if so */
};

/* One COPY FROM. They nest, through triggers, defaults and domains. */
struct load {
    struct tally tally;
    bool awaits_attach;
    bool may_split; /* as far as the statement's options go */
    CopyFromState state;
    struct swapped_input *inputs;
};

/* module.c */
extern bool is_enabled;
void report(struct tally tally);
const char *show_status(void);

/* statement.c */
extern struct load *innermost_load;
void watch_statements(void);

/* attach.c */
Node *attach_clause(void);
bool may_use_attach_clause(void);
const char *show_attach(void);

/* inputs.c and rows.c */
void swap_inputs(struct load *load);
void swap_row_routine(struct load *load);

/* tiny.c */
void remember_size(const CopyStmt *copy, uint64 rows);
void forget_sizes(void);

/* tiny.c, neighbours.c and self_check.c: these return a reason to stand aside, or NULL. */
const char *check_size(const CopyStmt *copy);
const char *check_hook(ProcessUtility_hook_type hook);
const char *check_converters(void);

#endif
