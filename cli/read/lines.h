/* The lines of a text file however it was saved: UTF-8 or UTF-16, any line ending, with or without
 * byte order marks. Bytes that aren't UTF-8 pass through. Lines may also end with NUL. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "read/source.h"

enum { LINE_BYTES_MAX = 64 * 1024 };

enum line_status { LINE_OK, LINE_END, LINE_NOT_TEXT, LINE_TOO_LONG, LINE_READ_ERROR };

struct lines {
    struct source *source;
    enum encoding encoding;
    bool ends_with_nul;  /* lines do, and so a name may hold anything else */
    const char *newline; /* the last that was seen, or NULL */

    /* The last line. */
    uint64_t number;
    struct string text; /* as UTF-8 */
    const char *fault;  /* why it couldn't be had */
    bool is_unfinished; /* it is the file's last, and has no ending */

    int error;
    bool is_exhausted;
    size_t next, filled; /* the last line's ending starts at `next` */
    char buffer[3 * LINE_BYTES_MAX];
};

/* NUL ends lines if it seems to, or with `expects_nul` if there is any. */
struct lines *lines_start(struct source *source, bool expects_nul);

void lines_free(struct lines *lines);

/* After LINE_NOT_TEXT there may be more. */
enum line_status lines_next(struct lines *lines);

/* Up to `most` bytes from the last line's ending on, which stay unread. */
struct text lines_peek(struct lines *lines, size_t most);

#endif
