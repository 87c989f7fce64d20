/* The state of COPY as if the module were built for a server that has one of its fields in
 * another place. The size is the same. */
#include_next <commands/copyfrom_internal.h>
#define cur_relname cur_attval
