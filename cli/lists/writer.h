/* Writes the lines of a checksum list. */
#ifndef CLI_WRITER_H
#define CLI_WRITER_H

#include "lists/entry.h"
#include "options.h"

struct style {
    enum layout layout;
    enum form form;
    bool is_upper_case, has_no_escapes;
    struct algorithms algorithms; /* only tags can have several */
    uint64_t part_size;
    struct table table;
};

/* From -f, -a, -z and --s3-parts. The format `name` stands in for a missing -f, unless it is NULL.
 */
struct style style_from_options(const struct options *options, const char *name);

/* The part size for a style. One that makes no sense is a usage error. */
uint64_t checked_part_size(uint64_t part_size, enum form form, const struct algorithm *algorithm);

/* A file with the sums that the style needs. */
struct file style_request(const struct style *style);

/* Adds the line for one of the file's sums, without an ending. cksum's may have no name. */
void write_entry(struct string *line, const struct style *style, const struct file *file,
                 size_t index, const char *name);

#endif
