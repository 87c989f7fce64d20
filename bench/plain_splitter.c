/* The same splitter under other names, with a byte loop in place of the scan. */
#include <hotloop/scan.h>

static inline size_t byte_loop(const uint8_t *data, size_t size, uint8_t delimiter,
                               uint8_t special) {
    size_t at = 0;
    while (at < size && data[at] != '\n' && data[at] != '\r' && data[at] != delimiter &&
           data[at] != special) {
        at++;
    }
    return at;
}

#define hotloop_find_in_set(data, size, set)                                                       \
    byte_loop(data, size, format->delimiter, format->special)
#define splitter_init plain_init
#define splitter_release plain_release
#define split_text plain_text
#define split_csv plain_csv
#define split_text_feed plain_text_feed
#define split_csv_feed plain_csv_feed

#include "../contrib/postgres/splitter.c" // NOLINT(bugprone-suspicious-include)
