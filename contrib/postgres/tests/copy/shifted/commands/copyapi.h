/* The state of COPY TO, which the module declares after this header, with one more field. */
#include_next <commands/copyapi.h>
#define where_clause added_field, *where_clause
