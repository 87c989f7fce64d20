/* The state of COPY TO, which the module declares after this header, with its options in another
 * place. One field goes and one comes, so the size is the same. */
#include_next <commands/copyapi.h>
#define where_clause added_field, *where_clause
#define callback callback[0]
