/* Lists with a name column and a checksum column, as spreadsheets and cloud stores export them. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "text.h"

struct table {
    char separator; /* 0 if there is no table */
    size_t columns, name_column, digest_column;
    char label[40]; /* of the model that the header names, or "" */
};

/* If the line is a header, it fills in the table. */
bool table_read_header(struct table *table, struct text line);

/* Whether it is a row with only empty cells, or Excel's "sep=". */
bool table_is_filler(struct text line);

/* Finds the two cells. Quotes around one are dropped, and those inside it stay doubled. */
bool table_read_row(const struct table *table, struct text line, struct text *name,
                    struct text *digest, bool *is_quoted);

/* The other cells are empty. */
void table_write_row(struct string *line, const struct table *table, const char *name,
                     const char *digest);

extern const char TABLE_SEPARATORS[];

#endif
