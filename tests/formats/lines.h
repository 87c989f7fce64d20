/* What the tests of the formats share. */
#ifndef TESTS_FORMATS_LINES_H
#define TESTS_FORMATS_LINES_H

#include "formats/formats.h"

#include <criterion/criterion.h>

/* As at the start of a list, with no options. It lasts until the next call. */
struct dialect *new_dialect(void);

/* The line's reading must be that. `models` are its labels, each with a blank after it. It lasts
 * until the next call. */
const struct entry *reads_as(const struct dialect *dialect, const char *line,
                             const struct format *format, const char *name, const char *models,
                             uint64_t crc);

/* Whether the line could well be in that format. */
bool is_read_by(const struct dialect *dialect, const char *line, const struct format *format);

bool is_comment(const struct dialect *dialect, const char *line);

/* The line for a file of 9 bytes with the CRC cbf43926, under CRC-32. */
void writes(const char *line, struct style style, const char *name);

#endif
