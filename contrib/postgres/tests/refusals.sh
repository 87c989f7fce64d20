#!/bin/sh
# When anything is amiss the module changes nothing, and logs why.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/common.sh"

# refused MODULE BACKEND REASON
refused() {
    cluster_start "$1" "$2"
    same 'stock server' "$(sql -c 'SHOW hotloop.backend') $(crc_owner)"
    contains "$3" "$(grep 'keeping the stock CRC' server.log)"
    cluster_stop fast
}

for WRONG_FROM in 0 13 257 8192 1048576; do
    export WRONG_FROM
    refused wrong_kernel '' 'disagrees with it'
done
refused no_pointer '' 'no pg_comp_crc32c pointer'
refused hotloop_wal sse43 'no backend of that name'

cluster_start ''
contains shared_preload_libraries "$(sql -c "LOAD 'hotloop_wal'" 2>&1 || true)"
same server "$(crc_owner)"
