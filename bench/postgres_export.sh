#!/bin/sh
# postgres_export.sh BIN MODULES: times COPY TO, as postgres_turns.sh describes.
# shellcheck source=bench/postgres_turns.sh
. "$(dirname "$0")/postgres_turns.sh"
sql -f "$here/pg_exports.sql" -c 'VACUUM FREEZE' -c CHECKPOINT >/dev/null
for table in $main_tables; do
    sql -c "CREATE TABLE ${table}_3 AS TABLE $table LIMIT 3" -c "CREATE TABLE ${table}_1000 AS TABLE $table LIMIT 1000"
done

# time_file SOURCE OPTIONS: the second time, as the first also has to map the shared buffers.
time_file() {
    statement="COPY $1 TO '$cluster/rows' $2"
    sql -c "$statement" -c '\! rm rows' -c '\timing on' -c "$statement" | awk '{ print $2 }'
    rm rows
}

time_dump() {
    time_command "$bin/pg_dump" -a --no-sync -f dump -t "$@"
    rm dump
}

# time_repeated STATEMENT COUNT: pgbench can't fetch rows.
time_repeated() {
    yes "$1;" | head -n "$2" >repeated.sql
    sql -o /dev/null -c '\timing on' -f repeated.sql | awk '{ sum += $2 } END { print sum / NR }'
}

compare_tables() {
    for table in $main_tables $other_tables; do
        take_turns "text to a client: $table" ./client "COPY $table TO STDOUT"
        take_turns "CSV to a file: $table" time_file "$table" CSV
        take_turns "binary to a client: $table" ./client "COPY $table TO STDOUT BINARY"
    done
    for table in $main_tables; do
        take_turns "a query to a client: $table" ./client "COPY (SELECT * FROM $table) TO STDOUT CSV"
        take_turns "pg_dump -Fp: $table" time_dump "$table" -Fp
        take_turns "pg_dump -Fc, lz4: $table" time_dump "$table" -Fc -Z lz4
        take_turns "pg_dump -Fc, gzip: $table" time_dump "$table" -Fc
        take_turns "1000 rows: $table" time_repeated "COPY ${table}_1000 TO STDOUT" 200
        take_turns "3 rows: $table" time_repeated "COPY ${table}_3 TO STDOUT" 5000
    done
}

# compare_odd WORK SOURCE [SETTINGS]
compare_odd() {
    for format in text csv binary; do
        take_turns "odd: $1, $format" with_settings "${3:-}" ./client "COPY $2 TO STDOUT (FORMAT $format)"
    done
}

with_settings() {
    settings=$1
    shift
    env PGOPTIONS="$(printenv PGOPTIONS) $settings" "$@"
}

compare_odd_exports() {
    compare_odd 'values of 20 MB' huge
    compare_odd 'compressed values' compressed
    compare_odd 'bytea' blobs
    compare_odd 'no type of ours' others
    compare_odd 'nothing but NULL' nulls
    compare_odd 'an escape every 17 to 40 bytes' sparse_escapes
    compare_odd 'a zone with summer time' events '-c TimeZone=Europe/Berlin'
    compare_odd 'another DateStyle' 'events (created, seen)' '-c DateStyle=German'
    compare_odd 'another encoding' readings '-c client_encoding=LATIN1'
    compare_odd 'a notice for each row' '(SELECT noticed(a) FROM narrow LIMIT 30000)' '-c log_min_messages=notice'
    take_turns 'odd: FORCE_QUOTE' ./client 'COPY events TO STDOUT (FORMAT csv, FORCE_QUOTE *)'
    take_turns 'odd: to a program' time_command sql -c "COPY lineitem TO PROGRAM 'cat >/dev/null'"
}

compare_cached() {
    compare_tables
    compare_odd_exports
}

compare_uncached() {
    for table in $main_tables; do
        take_turns "text to a client, 128 MB: $table" ./client "COPY $table TO STDOUT"
    done
}

in_rounds compare_cached
cluster_stop fast
echo 'shared_buffers = 128MB' >>data/postgresql.conf
cluster_start ''
in_rounds compare_uncached
print_ratios
