/* The state of COPY as if the module were built for a server that has one more field in it. */
#define raw_fields added_field, **raw_fields
#include_next <commands/copyfrom_internal.h>
#undef raw_fields
