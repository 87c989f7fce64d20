/* Redefines COMP_CRC32C for the server's WAL code. The client programs that share that code, such
 * as pg_waldump, keep PostgreSQL's own CRC and need no hotloop. */
#if !defined(HOTLOOP_PG_CRC_H) && !defined(FRONTEND)
#define HOTLOOP_PG_CRC_H

#include "port/pg_crc32c.h"

#include <hotloop/crc_inline.h>

/* Converts a running CRC from PostgreSQL's form to hotloop's, or back. They differ only where
 * FIN_CRC32C swaps bytes as well as inverting them, which is on big-endian machines. */
static HOTLOOP_ALWAYS_INLINE pg_crc32c hotloop_pg_convert_state(pg_crc32c state) {
    FIN_CRC32C(state);
    return ~state;
}

#undef COMP_CRC32C
#define COMP_CRC32C(crc, data, size)                                                               \
    ((crc) = hotloop_pg_convert_state(                                                             \
         hotloop_crc32c_raw_inline(hotloop_pg_convert_state(crc), (data), (size))))

#endif
