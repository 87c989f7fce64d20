/* The ways to read one line of a checksum list. It looks only at the text: where that allows
 * several readings, the caller picks one by which file exists. */
#ifndef CLI_ENTRY_H
#define CLI_ENTRY_H

#include "formats/format.h"

/* Each format may read a line with and without escapes. */
enum { READINGS_MAX = 2 * LENGTH(((const struct format *[]){FORMATS})) };

struct entry {
    size_t count;
    struct reading *readings[READINGS_MAX]; /* the likeliest first */
    char cause[CAUSE_MAX];                  /* why a reading failed, or "" */
    struct reading storage[READINGS_MAX];
};

void entry_parse(struct entry *entry, const char *line, const struct dialect *dialect);

/* A short cut: it finds only the reading in the dialect's format, and only if none could be
 * likelier. */
bool entry_parse_usual(struct entry *entry, const char *line, const struct dialect *dialect);

/* Why the line is no entry, if it turns out not to be. */
const char *entry_fault(struct entry *entry, const char *line, const struct dialect *dialect);

/* Whether a line that starts with "#" or ";" is a comment even where names may start so. */
bool entry_is_comment(const struct entry *entry, const char *line, const struct dialect *dialect);

/* The ways to take a reading's name, in the order in which they are tried. TIDY drops the blanks,
 * quotes and `*` that people and other tools add. */
enum way { EXACT, UNINDENTED, TIDY, SLASHED, TIDY_AND_SLASHED, WAYS };

/* To be freed. It is NULL if it would only repeat an earlier way, or name a folder. */
char *reading_name(const struct reading *reading, enum way way);

/* The format that a list's name suggests, or NULL. */
const struct format *format_by_extension(const char *path);

#endif
