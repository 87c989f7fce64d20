#!/bin/sh
# When hotloop_copy takes a load and when it doesn't: beside other extensions, on a server that isn't
# what it expects, and from each client. The rows are always right, and the status says what happened.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/../common.sh"

cluster_start ''
sql -c 'CREATE EXTENSION pg_stat_statements' -c 'CREATE TABLE copied (n int, d date)' \
    -c "CREATE TABLE original AS SELECT n, date '2000-01-01' + n d FROM generate_series(1, 1000) n" \
    -c "COPY original TO '$cluster/rows'"
cluster_stop fast
fast='fast rows: 999,'
[ "$major" -ge 18 ] || fast="other rows: 999; PostgreSQL $major splits its own rows"
none='fast rows: 0, fast values in other rows: 0;'

# loads STATUS [PSQL-ARGUMENT...]
loads() {
    wanted=$1
    shift
    sql "$@" -c 'TRUNCATE copied' -c "COPY copied FROM '$cluster/rows'" -c 'SHOW hotloop_copy.status' \
        >status 2>warnings || fail "$(cat warnings)"
    contains "$wanted" "$(cat status)"
    same "$(sql -c 'TABLE original')" "$(sql -c 'TABLE copied')"
}

# preloaded LIBRARIES STATUS [PSQL-ARGUMENT...]
preloaded() {
    cluster_start "$1"
    shift
    loads "$@"
    cluster_stop fast
}

for libraries in hotloop_copy,pg_stat_statements hotloop_wal,auto_explain,pg_stat_statements,hotloop_copy; do
    cluster_start "$libraries"
    sql -c 'SELECT pg_stat_statements_reset()' >/dev/null
    loads "$fast"
    loads "$none hotloop_copy.enabled is off" -c 'SET hotloop_copy.enabled = off'
    same "COPY copied FROM '$cluster/rows'|2|2000" \
        "$(sql -c "SELECT query, calls, rows FROM pg_stat_statements WHERE query LIKE 'COPY%'")"
    cluster_stop fast
done
preloaded pg_stat_statements "$fast" -c "LOAD 'hotloop_copy'"
preloaded hotloop_copy,neighbour,pg_stat_statements "$fast"
for libraries in neighbour neighbour,pg_stat_statements pg_stat_statements,neighbour; do
    preloaded "$libraries,hotloop_copy" "$none neighbour.so was loaded earlier"
done
(export WATCH_OBJECTS=1 && preloaded hotloop_copy,neighbour "$none another extension watches")

preloaded shifted_copy "$none the server's state of COPY isn't laid out"
preloaded '' "$none this server is PostgreSQL $major" -c "LOAD 'unknown_server_copy'"
contains 'WARNING:  hotloop_copy leaves COPY to the server' "$(cat warnings)"

# The last text is refused, which must not stop the server from starting.
for wrong in boolin:t int2in:1 int4in:1 int8in:1 float8in:1 numeric_in:1 date_in:epoch timestamp_in:epoch \
    timestamptz_in:epoch textin:a varcharin:a bpcharin:a uuid_in:00000000000000000000000000000000 date_in:a; do
    (export WRONG_INPUT="${wrong%:*}" WRONG_TEXT="${wrong#*:}" &&
        preloaded wrong_input_copy "$none the converter to")
done
preloaded wrong_input_copy "$fast"

# pg_restore's session ends with it, so its status comes from the log.
cluster_start hotloop_copy
"$bin/pg_dump" -Fc -t original -f dump
sql -c 'DROP TABLE original'
PGOPTIONS='-c log_min_messages=debug1' "$bin/pg_restore" -d postgres dump
grep -Eq 'hotloop_copy: fast rows: (99.,|0, fast values in other rows: 999)' server.log ||
    fail "pg_restore didn't take the fast way"
same "$(sql -c 'TABLE copied')" "$(sql -c 'TABLE original')"
