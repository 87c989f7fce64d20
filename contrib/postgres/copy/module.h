/* What the files of hotloop_copy share. hook.c sees each COPY, and has watch.c get the server's
 * state of it. That goes to the folder `from` or `to`, and status.c says what came of it.
 *
 * Every reason for leaving work to the server is a string that lasts, for hotloop_copy.status. */
#ifndef HOTLOOP_COPY_MODULE_H
#define HOTLOOP_COPY_MODULE_H

#include "types/convert.h"
#include "watch.h"

#include <commands/copy.h>

#define HAS_ROW_ROUTINES (PG_VERSION_NUM >= 180000)

#define UNEXPECTED_STATE "the server's state of COPY isn't as this build expects"

/* Who did the rows of one COPY. */
struct tally {
    uint64 fast_rows;               /* that we did, with every value */
    uint64 fast_values;             /* that we converted in the other rows */
    uint64 mixed_rows, server_rows; /* those other rows, by who split or joined the fields */
    const char *reason;             /* why the server does rows */
};

/* One whose fields we split or joined. */
INLINE void count_row(struct tally *tally, size_t fields, size_t handed_back) {
    if (likely(handed_back == 0)) {
        tally->fast_rows++;
    } else {
        tally->mixed_rows++;
        tally->fast_values += fields - handed_back;
    }
}

/* The values of a column that went to the server's function. */
struct handed_back {
    uint64 count, first_line;
};

INLINE void count_handed_back(struct handed_back *values, uint64 line) {
    if (values->count++ == 0) {
        values->first_line = line;
    }
}

/* Its marker is a copy in `context`, with padding. */
static inline struct copy_format format_of(const CopyFormatOptions *options, size_t fields,
                                           MemoryContext context) {
    const size_t marker_size = (size_t)options->null_print_len;
    char *marker = MemoryContextAlloc(context, marker_size + SPLIT_PADDING);
    return (struct copy_format){
        .is_csv = options->csv_mode,
        .delimiter = options->delim[0],
        .quote = (char)(options->csv_mode ? options->quote[0] : 0),
        .escape = (char)(options->csv_mode ? options->escape[0] : '\\'),
        .null_marker = {memcpy(marker, options->null_print, marker_size + 1), marker_size},
        .fields = fields,
    };
}

/* module.c */
extern bool is_enabled, is_writing_enabled;

/* hook.c */
void watch_statements(void);
bool is_last_hook(void);

/* from/attach.c and to/attach.c */
state_handler attach_load, attach_writer;

/* status.c. A report starts with a reason or with the rows, and any columns follow. */
void report_reason(const char *reason);
void report_rows(const struct tally *tally);
void report_column(const NameData *name, enum converter converter, struct handed_back values,
                   const char *why);
const char *show_status(void);

/* check_values.c. Returns a reason to stand aside, or NULL. */
const char *check_values(void);

#endif
