/* The lines of a text file however it was saved: UTF-8 or UTF-16, any line ending, with or without
 * byte order marks. Bytes that aren't UTF-8 pass through. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { LINE_BYTES_MAX = 64 * 1024 };

enum line_status { LINE_OK, LINE_END, LINE_NOT_TEXT, LINE_TOO_LONG, LINE_READ_ERROR };

struct lines {
    FILE *stream;
    enum { BYTES, UTF16_LE, UTF16_BE } encoding;
    int peeked[2];
    size_t peeked_used;
    bool after_cr;
    uint64_t number;
    char text[LINE_BYTES_MAX + 5]; /* room for one character too many */
};

void lines_start(struct lines *lines, FILE *stream);

/* Reads the next line into text, as UTF-8. After LINE_NOT_TEXT there may be more. */
enum line_status lines_next(struct lines *lines);

#endif
