/* The server's state of a COPY TO, as version 18 lays it out. No header of the server declares it,
 * so attach.c checks each field that it can, and check_rows.c runs the server on one of ours. */
#ifndef HOTLOOP_COPY_STATE_H
#define HOTLOOP_COPY_STATE_H

#include "../module.h"

#include <commands/copyapi.h>

struct CopyToStateData {
    const CopyToRoutine *routine;
    enum { TO_A_FILE, TO_THE_CLIENT, TO_A_CALLBACK } destination; /* a program counts as a file */
    FILE *file;
    StringInfo row; /* what the server has made of the row in hand */
    int encoding;
    bool needs_transcoding, encoding_embeds_ascii;

    Relation table;
    void *query; /* if there is no table */
    List *column_numbers;
    char *file_name;
    bool is_program;
    copy_data_dest_cb callback;
    CopyFormatOptions options;
    Node *where_clause;

    MemoryContext copy_context;
    FmgrInfo *functions; /* for each column of the table or query */
    MemoryContext row_context;
    uint64 bytes_written;
};

#endif
