/* hotloop_copy.status. A COPY is reported while its memory is being freed, which may be after an
 * error, so nothing here allocates. */
#include "module.h"

static uint64 fast_rows, fast_values;
static const char *last_reason = "no COPY has run in this session";
static char column_notes[2048];
static size_t notes_size, columns_left_out;

void report_reason(const char *reason) {
    fast_rows = fast_values = notes_size = columns_left_out = 0;
    column_notes[0] = '\0';
    last_reason = reason;
}

void report_rows(const struct tally *tally) {
    const uint64 our_rows = tally->fast_rows + tally->mixed_rows;
    report_reason(our_rows == 0 || our_rows < tally->server_rows ? tally->reason : NULL);
    fast_rows = tally->fast_rows;
    fast_values = tally->fast_values;
}

void report_column(const NameData *name, enum converter converter, struct handed_back values,
                   const char *why) {
    char *note = column_notes + notes_size;
    const size_t room = sizeof column_notes - notes_size;
    int size = 0;
    if (converter == NO_CONVERTER) {
        size = snprintf(note, room, "; handed back: column %s, whose type has no converter",
                        NameStr(*name));
    } else if (values.count > 0) {
        size =
            snprintf(note, room, "; handed back: " UINT64_FORMAT " of column %s, %s " UINT64_FORMAT,
                     values.count, NameStr(*name), why, values.first_line);
    }
    notes_size += (size_t)size < room ? (size_t)size : 0;
    columns_left_out += (size_t)size >= room;
    column_notes[notes_size] = '\0';
}

const char *show_status(void) {
    static char status[sizeof column_notes + 500];
    const int size = snprintf(status, sizeof status,
                              "fast rows: " UINT64_FORMAT
                              ", fast values in other rows: " UINT64_FORMAT "%s%.300s%s",
                              fast_rows, fast_values, last_reason != NULL ? "; " : "",
                              last_reason != NULL ? last_reason : "", column_notes);
    if (columns_left_out > 0) {
        snprintf(status + size, sizeof status - (size_t)size, "; and %zu more columns",
                 columns_left_out);
    }
    return status;
}
