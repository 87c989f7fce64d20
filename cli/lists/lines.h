/* The lines of a text file however it was saved: UTF-8 or UTF-16, any line ending, with or without
 * byte order marks. Bytes that aren't UTF-8 pass through. Lines may also end with NUL. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "lists/unicode.h"

enum { LINE_BYTES_MAX = 64 * 1024 };

enum line_status { LINE_OK, LINE_END, LINE_NOT_TEXT, LINE_TOO_LONG, LINE_READ_ERROR };

struct lines {
    int descriptor, error;
    struct os_status status;
    void (*before_waiting)(void);

    enum encoding encoding;
    bool ends_with_nul;  /* lines do, and so a name may hold anything else */
    const char *newline; /* the last that was seen, or NULL */
    int last_end;        /* what ended the last line: a character, or EOF */
    bool is_unfinished;  /* the file's last line has no ending */

    uint64_t number;
    char text[LINE_BYTES_MAX + 5]; /* room for one character too many */

    size_t next, filled;
    bool is_exhausted;
    char buffer[64 * 1024];
};

/* "-" is standard input. `before_waiting` runs before each read from a pipe or a terminal. NUL ends
 * lines if it seems to, or with `expects_nul` if there is any. On failure errno has the cause. */
struct lines *lines_open(const char *path, bool expects_nul, void (*before_waiting)(void));

void lines_close(struct lines *lines);

/* Reads the next line into text, as UTF-8. After LINE_NOT_TEXT there may be more. */
enum line_status lines_next(struct lines *lines);

/* Why a line couldn't be had. */
const char *lines_fault(const struct lines *lines, enum line_status status);

/* Up to `most` of the bytes after the last line's ending, which stay unread. */
struct text lines_peek(struct lines *lines, size_t most);

#endif
