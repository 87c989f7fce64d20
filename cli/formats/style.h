/* How the lines of a checksum list are written. */
#ifndef CLI_STYLE_H
#define CLI_STYLE_H

#include "formats/format.h"

struct style {
    const struct format *format;
    enum form form;
    bool is_upper_case, has_no_escapes;
    struct algorithms algorithms; /* only labelled lines can have several */
    uint64_t part_size;
    struct table table;
};

/* These return false, and say why, if the parts don't go together. */

/* Sets the format and form that -f calls `name`. */
bool style_set_format(struct style *style, const char *name, char cause[CAUSE_MAX]);

/* Fills in a style that has what -f, -a, -z and --s3-parts gave. */
bool style_complete(struct style *style, struct registry *registry, char cause[CAUSE_MAX]);

bool style_fit_part_size(struct style *style, char cause[CAUSE_MAX]);

/* The sums that the style needs. */
struct sums style_request(const struct style *style);

void write_digest(struct string *text, const struct style *style, const struct sum *sum,
                  uint64_t size);

/* Makes `line` that of a file's sum, without an ending. It returns NULL, or why it can't. */
const char *write_entry(struct string *line, const struct style *style, const struct sum *sum,
                        uint64_t size, const char *name);

#endif
