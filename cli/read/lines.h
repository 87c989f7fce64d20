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
    bool has_bare_lf;    /* in its first lines */
    const char *newline; /* the last that was seen, or NULL */

    /* The last line. */
    uint64_t number;
    struct string text;  /* as UTF-8 */
    const char *fault;   /* why it couldn't be had */
    bool is_unfinished;  /* it is the file's last, and has no ending */
    uint64_t begin, end; /* of its text, in the file */
    size_t trailer;      /* the bytes of a Ctrl-Z that ends the file */

    uint64_t offset; /* of the buffer, in the file */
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

/* What has come so far from the last line's ending on, with a NUL after it. It stays unread. With
 * `waits`, or from a file, that is at least `least` bytes or all the rest. */
const char *lines_peek(struct lines *lines, size_t least, bool waits);

/* Where in the file the next line starts. */
uint64_t lines_after(struct lines *lines);

#endif
