/* The same for COPY TO, whose state the module declares after this header. */
#include_next <commands/copyapi.h>
#define where_clause added_field, *where_clause
