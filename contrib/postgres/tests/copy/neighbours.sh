#!/bin/sh
# hotloop_copy beside other extensions, in either order, and under pg_restore.
# shellcheck source=contrib/postgres/tests/copy/common.sh
. "$(dirname "$0")/common.sh"

for libraries in hotloop_copy,pg_stat_statements hotloop_wal,passwordcheck,pg_stat_statements,hotloop_copy; do
    cluster_start "$libraries"
    sql -c 'CREATE EXTENSION IF NOT EXISTS pg_stat_statements' -c 'SELECT pg_stat_statements_reset()' >/dev/null
    loads "$fast"
    loads 'other rows: 0; hotloop_copy.enabled is off' -c 'SET hotloop_copy.enabled = off'
    same "COPY copied FROM '$cluster/rows'|2|2000" \
        "$(sql -c "SELECT query, calls, rows FROM pg_stat_statements WHERE query LIKE 'COPY%'")"
    exports "$written" csv
    exports 'other rows: 0; hotloop_copy.enabled is off' csv -c 'SET hotloop_copy.enabled = off'
    exports 'other rows: 0; hotloop_copy.writing is off' csv -c 'SET hotloop_copy.writing = off'
    loads "$fast" -c 'SET hotloop_copy.writing = off'
    cluster_stop fast
done
preloaded passwordcheck,pg_stat_statements "$fast" -c "LOAD 'hotloop_copy'"
same '' "$(cat warnings)"
preloaded hotloop_copy,neighbour "$fast"
preloaded neighbour,hotloop_copy "$fast"

[ "$major" -lt 18 ] || for libraries in hotloop_copy,neighbour neighbour,hotloop_copy; do
    (export TAKE_MESSAGES=1 && cluster_start $libraries)
    exports 'other rows: 0; another extension takes the rows' text
    cluster_stop fast
done

# Of two hooks, the later one runs first.
export RUN_COPY=1
preloaded hotloop_copy,neighbour 'no COPY has run'
preloaded neighbour,hotloop_copy "$(echo "$fast" | sed 's/999,/98/; s/1000/990/')"
unset RUN_COPY

# pg_restore's session ends with it, so its status comes from the log.
cluster_start hotloop_copy
for compression in 0 1; do
    "$bin/pg_dump" -Fc -Z $compression -t original -f dump
    sql -c 'DROP TABLE original'
    PGOPTIONS='-c log_min_messages=debug1' "$bin/pg_restore" -d postgres dump
    same "$(sql -c 'TABLE copied')" "$(sql -c 'TABLE original')"
done
same 2 "$(grep -Ec 'hotloop_copy: fast rows: (9..,|0, fast values in other rows: 1000)' server.log)"
