#!/bin/sh
# postgres_module.sh BIN MODULES: four workloads on a real server, with four CRCs under its WAL in turn.
set -eu
# shellcheck source=contrib/postgres/cluster.sh
. "$(dirname "$0")/../contrib/postgres/cluster.sh"
cluster_create "$1" "$2"
rounds=${ROUNDS:-9}

echo 'shared_buffers = 512MB' >>data/postgresql.conf
cluster_start ''
"$bin/pgbench" -i -q -s 10 2>/dev/null
sql <<END
CREATE TABLE narrow (ai int, bi int, aibi int);
CREATE TABLE wide (a int, body text);
ALTER TABLE wide ALTER body SET STORAGE PLAIN;
COPY (SELECT a, b, a * b FROM generate_series(1, 1500) a, generate_series(1, 1000) b)
    TO '$cluster/rows' (FORMAT binary);
END
cluster_stop fast

# Both start from a checkpoint, so the first change to each page logs its image.
time_sql() {
    sql -c 'TRUNCATE narrow, wide' -c CHECKPOINT
    LC_ALL=C sql -c '\timing on' -c "$1" | awk '{ print $2 }'
}

time_pgbench() {
    sql -c CHECKPOINT
    "$bin/pgbench" -n -M prepared -t 3000 --random-seed 1 2>&1 | awk '/^tps/ { print 3000 * 1000 / $3 }'
}

# measure NAME MODULE BACKEND
measure() {
    cluster_start "$2" "$3"
    if [ -n "$2" ] && [ "$(sql -c 'SHOW hotloop.backend')" = stock ]; then
        cat server.log >&2 && exit 1
    fi
    printf '%s\t%s\t%s\n' 'INSERT … SELECT, 1M rows' "$1" "$(time_sql 'INSERT INTO narrow
        SELECT a, b, a * b FROM generate_series(1, 1000) a, generate_series(1, 1000) b')"
    printf '%s\t%s\t%s\n' 'Binary COPY, 1.5M rows' "$1" \
        "$(time_sql "COPY narrow FROM '$cluster/rows' (FORMAT binary)")"
    printf '%s\t%s\t%s\n' '80k rows of 1–2 kB' "$1" "$(time_sql "INSERT INTO wide
        SELECT i, repeat(md5(i::text), 32 + i % 32) FROM generate_series(1, 80000) i")"
    printf '%s\t%s\t%s\n' 'pgbench, 3,000 transactions after a checkpoint' "$1" "$(time_pgbench)"
    cluster_stop fast
}

for round in $(seq "$rounds"); do
    echo "round $round of $rounds" >&2
    measure 1 byte_table ''
    measure 2 hotloop_wal slice4
    measure 3 '' ''
    measure 4 hotloop_wal best
done >results

printf '| ms: median (least–most) | Byte table | slice4 | Stock | hotloop |\n|---|--:|--:|--:|--:|\n'
LC_ALL=C sort -t "$(printf '\t')" -k 1,2 -k 3n results | awk -F '\t' -v rounds="$rounds" '
    { rank = (NR - 1) % rounds + 1; ms[rank] = $3 }
    rank == rounds {
        if ($2 == 1) printf "| %s |", $1
        printf " %.0f (%.0f–%.0f) |%s", ms[int((rounds + 1) / 2)], ms[1], ms[rounds], $2 == 4 ? "\n" : ""
    }'
