/* hotloop_copy.status. A load is reported while its memory is being freed, which may be after an
 * error, so nothing here allocates. */
#include "load.h"

static uint64 fast_rows, fast_values;
static const char *last_reason = "no COPY FROM has run in this session";
static char column_notes[2048];
static size_t columns_left_out;

void report_reason(const char *reason) {
    fast_rows = fast_values = columns_left_out = 0;
    column_notes[0] = '\0';
    last_reason = reason;
}

static size_t write_note(const struct column *column, char *note, size_t room) {
    if (column->converter == NO_CONVERTER) {
        return (size_t)snprintf(note, room, "; handed back: column %s, whose type has no converter",
                                NameStr(column->name));
    }
    return (size_t)snprintf(note, room,
                            "; handed back: " UINT64_FORMAT " of column %s, whose spelling the "
                            "converter doesn't take, as on line " UINT64_FORMAT,
                            column->handed_back, NameStr(column->name),
                            column->first_line_handed_back);
}

void report_load(const struct load *load) {
    const uint64 our_rows = load->fast_rows + load->mixed_rows;
    report_reason(our_rows == 0 || our_rows < load->server_rows ? load->reason : NULL);
    fast_rows = load->fast_rows;
    fast_values = load->fast_values;
    size_t used = 0;
    for (size_t field = 0; field < load->column_count; field++) {
        const struct column *column = &load->columns[field];
        if (column->converter == NO_CONVERTER || column->handed_back > 0) {
            const size_t room = sizeof column_notes - used;
            const size_t size = write_note(column, column_notes + used, room);
            used += size < room ? size : 0;
            columns_left_out += size >= room;
            column_notes[used] = '\0';
        }
    }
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
