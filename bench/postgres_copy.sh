#!/bin/sh
# postgres_copy.sh BIN MODULES: times loads into one server, from sessions with and without
# hotloop_copy. They take turns on one core. Each pair of turns gives a ratio, and the median is kept.
# ONLY is a pattern for the rows to run.
set -eu
export LC_ALL=C
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=contrib/postgres/cluster.sh
. "$here/../contrib/postgres/cluster.sh"
main_tables='wide mid narrow lineitem events'
other_tables='readings docs quotes escapes'
taskset -cp "$(taskset -cp $$ | sed 's/.*[ ,-]//')" $$ >/dev/null
cluster_create "$1" "$2"
echo 'shared_buffers = 1GB' >>data/postgresql.conf
cluster_start ''

sql -f "$here/pg_tables.sql" -f "$here/pg_typed_tables.sql" >/dev/null
for table in $main_tables $other_tables; do
    sql -c "CREATE UNLOGGED TABLE new_$table (LIKE $table)" -c "CREATE TABLE logged_$table (LIKE $table)" \
        -c "CREATE TABLE indexed_$table (LIKE $table)" -c "ALTER TABLE $table SET UNLOGGED" \
        -c "COPY $table TO '$cluster/$table.text'" -c "COPY $table TO '$cluster/$table.csv' CSV"
done
for table in $main_tables; do
    first=$(sql -c "SELECT attname FROM pg_attribute WHERE attrelid = '$table'::regclass AND attnum = 1")
    sql -c "ALTER TABLE indexed_$table ADD PRIMARY KEY ($first)"
    "$bin/pg_dump" -Fc -a -t "$table" -f "$table.dump"
    "$bin/pg_dump" -Fc -a -t "$table" -f "$table.rows" -Z 0
    head -n 3 "$table.csv" >"$table.3"
    head -n 1000 "$table.csv" >"$table.1000"
done
# Input that the module has to hand back: every row, or every value.
sed 's/$/\\041/' narrow.text >octal.text
sed '1~2s/^/x/' narrow.text >rejected.text
sql -c 'SET DateStyle = SQL' -c "COPY (SELECT created, seen FROM events) TO '$cluster/slashes.csv' CSV"
sql -c 'CREATE UNLOGGED TABLE accents (c char(8))' \
    -c "COPY (SELECT 'é' || i FROM generate_series(1, 1500000) i) TO '$cluster/accents.text'" \
    -c "COPY (SELECT repeat(md5(i::text), 3000) FROM generate_series(1, 1000) i) TO '$cluster/long.text'"
sql -c 'VACUUM FREEZE' -c CHECKPOINT

# Each of these prints a time in ms. A session's first load also has to map the shared buffers.
time_statement() {
    printf 'TRUNCATE %s;\n%s\n' "$1" "$2" >load.sql
    sql -f load.sql -c "TRUNCATE $1" -c CHECKPOINT -c '\timing on' -c "$2" | awk '{ print $2 }'
}

time_restore() {
    sql -c "TRUNCATE $1" -c CHECKPOINT
    start=$(date +%s%N)
    "$bin/pg_restore" -d postgres "$2"
    echo $((($(date +%s%N) - start) / 1000000))
}

time_repeated() {
    echo "$2" >repeated.sql
    sql -c "TRUNCATE $1"
    "$bin/pgbench" -n -t "$3" -f repeated.sql | awk '/^tps/ { print 1000 / $3 }'
}

# pgbench can't send rows. A fourth argument is a statement to run, untimed, before each load.
time_repeated_from_client() {
    load=$(printf '%s\n' '\timing off' "${4:-}" '\timing on' "COPY $1 FROM STDIN CSV;" "$(cat "$2")" "\\.")
    yes "$load" | head -n $(($(echo "$load" | wc -l) * $3)) >repeated.sql
    sql -c "TRUNCATE $1" -f repeated.sql | awk '{ sum += $2 } END { print sum / NR }'
}

# compare WORK TIMER TABLE ARGUMENT...
compare() {
    work=$1 turns=1
    shift
    echo "$work" | grep -Eq -- "${ONLY:-}" || return 0
    case $work in csv:* | text:* | handed* | [0-9]*) turns=3 ;; esac
    for _ in $(seq $turns); do
        stock=$("$@")
        ours=$(export PGOPTIONS='-c session_preload_libraries=hotloop_copy' && "$@")
        echo "$work|$stock|$ours"
    done
    sql -c "TRUNCATE $2"
}

compare_all() {
    for table in $main_tables $other_tables; do
        for format in csv text; do
            compare "$format: $table" time_statement "new_$table" \
                "COPY new_$table FROM '$cluster/$table.$format' (FORMAT $format);"
        done
    done
    for table in $main_tables; do
        for kind in logged indexed; do
            compare "$kind: $table" time_statement "${kind}_$table" \
                "COPY ${kind}_$table FROM '$cluster/$table.csv' CSV;"
        done
        compare "psql: $table" time_statement "new_$table" "\\copy new_$table FROM $table.csv CSV"
        compare "pg_restore: $table" time_restore "$table" "$table.dump"
        compare "a message a row: $table" time_restore "$table" "$table.rows"
        compare "1000 rows: $table" time_repeated "new_$table" \
            "COPY new_$table FROM '$cluster/$table.1000' CSV" 100
        compare "3 rows: $table" time_repeated "new_$table" \
            "COPY new_$table FROM '$cluster/$table.3' CSV" 2000
        compare "3 rows from a client: $table" time_repeated_from_client "new_$table" "$table.3" 1000
        compare "3 rows from a client, unforeseen: $table" time_repeated_from_client "new_$table" "$table.3" 1000 \
            'SET hotloop_copy.enabled = on;'
    done
    compare 'handed back: octal escapes' time_statement new_narrow "COPY new_narrow FROM '$cluster/octal.text';"
    compare 'handed back: dates with slashes' time_statement new_events \
        "COPY new_events (created, seen) FROM '$cluster/slashes.csv' CSV;"
    compare 'handed back: accents in char(n)' time_statement accents "COPY accents FROM '$cluster/accents.text';"
    compare 'handed back: rows of 96 kB' time_statement new_wide "COPY new_wide (a) FROM '$cluster/long.text';"
    [ "$(cat data/PG_VERSION)" -lt 17 ] || compare 'handed back: every second row, under ON_ERROR' \
        time_statement new_narrow "COPY new_narrow FROM '$cluster/rejected.text' (ON_ERROR ignore);"
}

for round in $(seq "${ROUNDS:-5}"); do
    echo "round $round" >&2
    compare_all
done >results

printf '| %s | Stock, ms | hotloop_copy, ms | Ratio |\n|---|--:|--:|--:|\n' "$("$bin/pg_config" --version)"
awk -F '|' '{ print $1 FS $2 / $3 FS $2 FS $3 }' results | sort -t '|' -k 1,1 -k 2,2g | awk -F '|' '
    { pairs[$1, ++count[$1]] = sprintf("%.4g | %.4g | %.2f", $3, $4, $2) }
    END { for (work in count) print "| " work " | " pairs[work, int((count[work] + 1) / 2)] " |" }' | sort
