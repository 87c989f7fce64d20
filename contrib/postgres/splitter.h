/* Splits the text and CSV formats of COPY into rows and fields, from chunks of any size.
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
    bool in_row, after_cr;
};

void splitter_init(struct splitter *splitter, const struct split_format *format,
                   split_receiver *receive, void *context);
void splitter_release(struct splitter *splitter);

#endif
