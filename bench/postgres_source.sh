#!/bin/sh
# postgres_source.sh SERVERS: times the stock and the patched server that build_servers has made.
# They take turns on one core and on copies of one cluster, and the best time of each is kept.
# ONLY is a pattern for the rows to run.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=contrib/postgres/cluster.sh
. "$here/../contrib/postgres/cluster.sh"
servers=$1
taskset -cp "$(taskset -cp $$ | sed 's/.*[ ,-]//')" $$ >/dev/null
cluster_create "$servers/stock/bin"
cat >>data/postgresql.conf <<END
shared_buffers = 1GB
max_parallel_workers_per_gather = 0
END

cluster_start ''
sql -f "$here/pg_tables.sql"
sql -c 'CREATE UNLOGGED TABLE refilled (a int)' -c 'CREATE TABLE logged (LIKE wide)' -c 'VACUUM FREEZE ANALYZE'
cluster_stop fast

as_owner cp -R data stock
mv data patched

# timed WORK STATEMENT [SET-UP...]: each server runs it three times on one connection.
timed() {
    work=$1 statement=$2
    shift 2
    echo "$work" | grep -q -- "${ONLY:-}" || return 0
    for _ in 1 2 3; do
        printf '%s;\n' "$@"
        printf '\\echo %s\n\\timing on\n%s;\n\\timing off\n' "$work" "$statement"
    done >work.sql
    for server in stock:1 patched:2; do
        LC_ALL=C sql -p "543${server#*:}" -o /dev/null -f work.sql -c "TRUNCATE $filled" >>"${server%:*}.times"
    done
}

time_all() {
    filled=refilled
    for column in c:120 s:25 o:1; do
        timed "GROUP BY on char(${column#*:})" "SELECT count(*) FROM blanks GROUP BY ${column%:*}"
    done
    timed 'Refilling vacuumed pages' 'INSERT INTO refilled SELECT generate_series(1, 990000)' \
        'TRUNCATE refilled' 'INSERT INTO refilled SELECT generate_series(1, 1000000)' \
        'DELETE FROM refilled WHERE a % 226 > 0' 'VACUUM refilled'
    filled=logged
    timed 'INSERT, logged: wide' 'INSERT INTO logged TABLE wide' 'TRUNCATE logged' CHECKPOINT
}

for round in $(seq "${ROUNDS:-4}"); do
    echo "round $round" >&2
    for server in stock:1 patched:2; do
        as_owner "$servers/${server%:*}/bin/pg_ctl" -D "${server%:*}" -o "-p 543${server#*:}" \
            -l server.log -s -w start
    done
    time_all
    for server in stock patched; do
        as_owner "$bin/pg_ctl" -D $server -s -w -m fast stop
    done
done

printf '| Work | Stock, ms | Patched, ms | Ratio |\n|---|--:|--:|--:|\n'
LC_ALL=C awk '
    $1 != "Time:" { work = $0; works[work]; next }
    !((FILENAME, work) in best) || $2 < best[FILENAME, work] { best[FILENAME, work] = $2 }
    END {
        for (work in works) {
            stock = best["stock.times", work]; patched = best["patched.times", work]
            printf "| %s | %.0f | %.0f | %.2f |\n", work, stock, patched, stock / patched
        }
    }' stock.times patched.times | LC_ALL=C sort
