/* Splits the text and CSV formats of COPY into rows and fields, from chunks of any size, as
 * PostgreSQL 15 does when it reads a file.
 * It is a worked example of <hotloop/scan.h>, and needs nothing from PostgreSQL. */
#ifndef SPLITTER_H
#define SPLITTER_H

#include <hotloop/scan.h>
#include <stdbool.h>

/* Gets each field without its quotes and escapes. SQL's NULL has data NULL. */
typedef void split_receiver(void *context, const uint8_t *data, size_t size, bool ends_row);

struct splitter;

/* A format is a table of routines. They return false on an error, after which nothing more is
 * split and splitter.error has the row and the cause. */
struct split_format {
    uint8_t delimiter;
    uint8_t special; /* the backslash, or the quote */
    bool (*feed)(struct splitter *splitter, const uint8_t *chunk, size_t size);
    bool (*finish)(struct splitter *splitter);
};

extern const struct split_format split_text, split_csv;

/* Their feed routines, for a caller that knows its format. */
bool split_text_feed(struct splitter *splitter, const uint8_t *chunk, size_t size);
bool split_csv_feed(struct splitter *splitter, const uint8_t *chunk, size_t size);

/* The first line's end sets the kind for all. */
enum line_end { LINE_END_UNKNOWN, LINE_END_LF, LINE_END_CR, LINE_END_CRLF };

struct splitter {
    split_receiver *receive;
    void *context;
    hotloop_byteset stops;
    uint64_t row; /* counted from 1 */
    char error[100];

    /* The field so far, if it spans chunks or has to be decoded. */
    uint8_t *held;
    size_t held_size, held_capacity;

    bool is_encoded;   /* the field has a backslash or a quote */
    bool is_protected; /* after a backslash, or inside quotes */
    bool in_row;
    bool after_cr;     /* a line has ended with a CR, which an LF may or must follow */
    bool after_marker; /* the last two bytes were the end marker, \. */
    bool has_ended;    /* the marker was alone on its line: all that follows is ignored */
    enum line_end line_end;
};

void splitter_init(struct splitter *splitter, const struct split_format *format,
                   split_receiver *receive, void *context);
void splitter_release(struct splitter *splitter);

#endif
