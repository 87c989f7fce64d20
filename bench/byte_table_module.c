/* Gives the WAL module a byte-at-a-time table, as PostgreSQL once had. For the benchmark only. */
#include "baselines.h"

#include <hotloop/crc.h>

hotloop_crc32c_raw_fn __wrap_hotloop_crc32c_raw_kernel(void) {
    return byte_table_crc32c;
}
