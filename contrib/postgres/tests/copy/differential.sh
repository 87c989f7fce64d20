#!/bin/sh
# hotloop_copy against the stock server. With SANITIZED set, the module is built with ASan and UBSan.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/../common.sh"
needs python3

module=hotloop_copy
if [ -n "${SANITIZED:-}" ]; then
    module=sanitized_copy
    runtime=$("$4" -print-file-name=libasan.so)
    export ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=0
    # Debian's server hangs before main.
    timeout 10 env LD_PRELOAD="$runtime" "$bin/postgres" -V ||
        { echo "skipped: this server doesn't start with ASan preloaded" && exit 77; }
    (export LD_PRELOAD="$runtime" && cluster_start '')
else
    cluster_start ''
fi
sql -c 'CREATE ROLE visitor'
umask 022
python3 -B "$here/copy/differential.py" "$bin/psql" "$major" $module ||
    { grep -A 30 -m 1 'Sanitizer\|runtime error\|terminated by signal' server.log; exit 1; }
