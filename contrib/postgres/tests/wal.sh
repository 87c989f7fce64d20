#!/bin/sh
# WAL written with the module must survive a crash and recovery without it, and the other way round.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/common.sh"
# shellcheck source=contrib/postgres/tests/crash.sh
. "$here/crash.sh"

# crash_and_recover WRITER BACKEND READER
crash_and_recover() {
    cluster_start "$1" "$2"
    if [ -n "$1" ]; then
        same "$2 module" "$(sql -c 'SHOW hotloop.backend') $(crc_owner)"
    fi
    write_and_crash
    cluster_start "$3"
    check_recovery
    same "$([ -n "$3" ] && echo module || echo server)" "$(crc_owner)"
    cluster_stop fast
}

for backend in $("$3" backends); do
    crash_and_recover hotloop_wal "$backend" ''
done
crash_and_recover '' '' hotloop_wal

cluster_start hotloop_wal
same "$("$3" backends | head -n 1)" "$(sql -c 'SHOW hotloop.backend')"
