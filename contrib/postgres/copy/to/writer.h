/* A COPY TO, which version 18 writes through a table of routines. It goes through these files:
 *
 *   attach.c   checks the server's state of it, and puts our routines in the table
 *   rows.c     writes the fields of each row
 *   output.c   sends the rows
 *
 * The server still opens the destination, writes the header and the trailer, and scans the rows. */
#ifndef HOTLOOP_COPY_WRITER_H
#define HOTLOOP_COPY_WRITER_H

#include "escaper.h"
#include "output.h"

struct written_column {
    enum converter converter;
    enum converter direct; /* the same if its bytes can go straight into the row, or else none */
    int index;             /* in the table or query */
    bool forces_quotes;
    struct handed_back handed_back;
    NameData name; /* the table's own copy may be gone when the status is written */
};

/* It lives as long as the server's state does. */
struct writer {
    CopyToRoutine routine; /* first, so that the state's pointer to it leads here */
    struct output output;
    TupleDesc row_type;
    MemoryContextCallback on_end;
    struct tally tally;

    /* These are set when we take over the rows. */
    struct written_column *columns;
    size_t column_count;
    size_t handed_back;      /* in the row in hand */
    struct escaper *escaper; /* unless the format is binary */
};

/* rows.c. From now on, the routine for a row is ours. */
void take_over_rows(struct writer *writer);

/* check_rows.c. Tries the format of this COPY, and returns a reason to stand aside, or NULL. */
const char *check_writing(const struct output *output);

#endif
