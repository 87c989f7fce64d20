/* The splitter of contrib/postgres, fed a row at a time as COPY's protocol does. */
#include "splitter.h"
#include "calls.h"
#include "events.h"
#include "peers.h"

enum { ROWS = 512, ROW = 300 };

/* plain_splitter.c */
bool plain_text_feed(struct splitter *splitter, const uint8_t *chunk, size_t size);
bool plain_csv_feed(struct splitter *splitter, const uint8_t *chunk, size_t size);

struct table {
    const struct split_format *format;
    uint8_t rows[ROWS][ROW];
};

static void add_size(void *sum, const uint8_t *data, size_t size, bool ends_row) {
    (void)data;
    *(uint64_t *)sum += size + ends_row;
}

#define SPLIT_LOOP(name, feed)                                                                     \
    __attribute__((aligned(64))) static uint64_t name(const void *work) {                          \
        const struct table *table = work;                                                          \
        struct splitter splitter;                                                                  \
        uint64_t sum = 0;                                                                          \
        splitter_init(&splitter, table->format, add_size, &sum);                                   \
        for (size_t row = 0; row < ROWS; row++) {                                                  \
            feed(&splitter, table->rows[row], ROW);                                                \
        }                                                                                          \
        splitter_release(&splitter);                                                               \
        return sum;                                                                                \
    }

SPLIT_LOOP(through_table, table->format->feed)
SPLIT_LOOP(direct_text, split_text_feed)
SPLIT_LOOP(direct_csv, split_csv_feed)
SPLIT_LOOP(plain_text, plain_text_feed)
SPLIT_LOOP(plain_csv, plain_csv_feed)

/* A short key, then three text columns of 60 to 140 bytes. */
static void race_format(const char *name, const struct split_format *format, run_fn *direct,
                        run_fn *plain) {
    static struct table table;
    table.format = format;
    memset(table.rows, 'x', sizeof table.rows);
    for (size_t row = 0; row < ROWS; row++) {
        table.rows[row][6] = format->delimiter;
        table.rows[row][80 + random_word() % 40] = format->delimiter;
        table.rows[row][180 + random_word() % 40] = format->delimiter;
        table.rows[row][ROW - 1] = '\n';
    }
    const struct contender bytewise[] = {OURS("hotloop", through_table, NULL)
                                             PEER("byte loop", plain)};
    const struct contender called[] = {OURS("hotloop", through_table, NULL)
                                           PEER("direct call", direct)};
    race(&(struct event){"splitter", name, &table, ROWS, sizeof table.rows, false}, bytewise, 2);
    race(&(struct event){"splitter:direct", name, &table, ROWS, sizeof table.rows, false}, called,
         2);
}

void race_splitter(void) {
    race_format("text", &split_text, direct_text, plain_text);
    race_format("csv", &split_csv, direct_csv, plain_csv);
}
