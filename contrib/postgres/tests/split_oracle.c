/* SQL functions that split the same bytes, with the server's COPY and with the splitter. */
#include <postgres.h>

#include <access/table.h>
#include <commands/copy.h>
#include <fmgr.h>
#include <nodes/makefuncs.h>
#include <utils/builtins.h>

#include "splitter.h"

PG_MODULE_MAGIC;

static void show_field(void *shown, const uint8_t *data, size_t size, bool ends_row) {
    appendStringInfo(shown, data != NULL ? "[%.*s]" : "null", (int)size, (const char *)data);
    appendStringInfoString(shown, ends_row ? ";" : "");
}

static const char *unread;

static int read_input(void *buffer, int least, int most) {
    const size_t size = strnlen(unread, (size_t)most);
    (void)least;
    memcpy(buffer, unread, size);
    unread += size;
    return (int)size;
}

/* server_split(data, format, any table with a column) raises the server's errors. */
PG_FUNCTION_INFO_V1(server_split);
Datum server_split(PG_FUNCTION_ARGS) {
    Node *format = (Node *)makeString(text_to_cstring(PG_GETARG_TEXT_PP(1)));
    Relation table = table_open(PG_GETARG_OID(2), AccessShareLock);
    CopyFromState copy = BeginCopyFrom(NULL, table, NULL, NULL, false, read_input, NIL,
                                       list_make1(makeDefElem("format", format, -1)));
    StringInfo shown = makeStringInfo();
    char **fields;
    unread = text_to_cstring(PG_GETARG_TEXT_PP(0));
    for (int count; NextCopyFromRawFields(copy, &fields, &count);) {
        for (int index = 0; index < count; index++) {
            const char *field = fields[index];
            show_field(shown, (const uint8_t *)field, field != NULL ? strlen(field) : 0,
                       index == count - 1);
        }
    }
    EndCopyFrom(copy);
    table_close(table, AccessShareLock);
    PG_RETURN_TEXT_P(cstring_to_text(shown->data));
}

/* our_split(data, format, chunk size) is NULL for an error. */
PG_FUNCTION_INFO_V1(our_split);
Datum our_split(PG_FUNCTION_ARGS) {
    const char *data = text_to_cstring(PG_GETARG_TEXT_PP(0));
    const bool is_csv = strcmp(text_to_cstring(PG_GETARG_TEXT_PP(1)), "csv") == 0;
    const struct split_format *format = is_csv ? &split_csv : &split_text;
    StringInfo shown = makeStringInfo();
    struct splitter splitter;
    splitter_init(&splitter, format, show_field, shown);
    for (size_t size; (size = strnlen(data, PG_GETARG_UINT32(2))) > 0; data += size) {
        format->feed(&splitter, (const uint8_t *)data, size);
    }
    fcinfo->isnull = !format->finish(&splitter);
    splitter_release(&splitter);
    PG_RETURN_TEXT_P(cstring_to_text(shown->data));
}
