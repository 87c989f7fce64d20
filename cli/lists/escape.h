/* File names as sha256sum writes them: a line that starts with a backslash has \\, \n and \r. */
#ifndef CLI_ESCAPE_H
#define CLI_ESCAPE_H

#include "text.h"

/* What the name's line starts with: a backslash, or nothing. */
const char *escape_mark(const char *name);

void add_escaped(struct string *line, const char *name);

/* Whether every backslash starts one of the three escapes. */
bool has_valid_escapes(const char *text);

/* In place, on text that has valid escapes. */
void unescape(char *text);

#endif
