#!/bin/sh
# postgres_load.sh BIN MODULES: times COPY FROM, as postgres_turns.sh describes.
# shellcheck source=bench/postgres_turns.sh
. "$(dirname "$0")/postgres_turns.sh"
sql -f "$here/pg_spellings.sql" >/dev/null
for table in $main_tables $other_tables; do
    sql -c "CREATE UNLOGGED TABLE new_$table (LIKE $table)" -c "CREATE TABLE logged_$table (LIKE $table)" \
        -c "CREATE TABLE indexed_$table (LIKE $table)" -c "ALTER TABLE $table SET UNLOGGED" \
        -c "\\copy $table TO $table.text" -c "\\copy $table TO $table.csv CSV" \
        -c "\\copy $table TO $table.binary BINARY"
done
for table in $main_tables; do
    first=$(sql -c "SELECT attname FROM pg_attribute WHERE attrelid = '$table'::regclass AND attnum = 1")
    sql -c "ALTER TABLE indexed_$table ADD PRIMARY KEY ($first)"
    "$bin/pg_dump" -Fc -a -t "$table" -f "$table.dump"
    "$bin/pg_dump" -Fc -a -t "$table" -f "$table.rows" -Z 0
    head -n 3 "$table.csv" >"$table.3"
    head -n 1000 "$table.csv" >"$table.1000"
done
sed '1~2s/^/x/' narrow.text >rejected.text
head -n 1000 ragged.text >ragged.1000
tr '\n' '\r' <narrow.text >returns.text
sql -c 'VACUUM FREEZE' -c CHECKPOINT

# Each of these prints a time in ms. A session's first load also has to map the shared buffers.
time_statement() {
    printf 'TRUNCATE %s;\n%s\n' "$1" "$2" >load.sql
    sql -f load.sql -c "TRUNCATE $1" -c CHECKPOINT -c '\timing on' -c "$2" | awk '{ print $2 }'
}

# time_file TABLE FILE [OPTION]: the format is the end of the file's name.
time_file() {
    time_statement "${1%% *}" "COPY $1 FROM '$cluster/$2' (FORMAT ${2##*.}${3:+, $3});"
}

time_messages() {
    sql -c "TRUNCATE $1" -c CHECKPOINT
    ./client "COPY $1 FROM STDIN" "$2"
}

time_restore() {
    sql -c "TRUNCATE $1" -c CHECKPOINT
    time_command "$bin/pg_restore" -d postgres "$2"
}

time_repeated() {
    echo "$2" >repeated.sql
    sql -c "TRUNCATE $1"
    "$bin/pgbench" -n -t "$3" -f repeated.sql | awk '/^tps/ { print 1000 / $3 }'
}

# pgbench can't send rows.
time_repeated_from_client() {
    load=$(printf '%s\n' "COPY $1 FROM STDIN CSV;" "$(cat "$2")" "\\.")
    yes "$load" | head -n $(($(echo "$load" | wc -l) * $3)) >repeated.sql
    sql -c "TRUNCATE $1" -c '\timing on' -f repeated.sql | awk '{ sum += $2 } END { print sum / NR }'
}

# compare WORK TIMER TABLE ARGUMENT...
compare() {
    take_turns "$@"
    ! is_wanted "$1" || sql -c "TRUNCATE ${3%% *}"
}

# compare_spelling WORK USUAL-TABLE USUAL-FILE TABLE FILE [OPTION]: also against the same rows in the
# server's own spelling, both with the module.
compare_spelling() {
    compare "spelling: $1" time_file "$4" "$5" "${6:-}"
    is_wanted "spelling: $1" || return 0
    usual=$(with_module time_file "$2" "$3")
    other=$(with_module time_file "$4" "$5" "${6:-}")
    echo "spelling: $1, against the usual one|$usual|$other"
    sql -c "TRUNCATE $2, $4"
}

compare_tables() {
    for table in $main_tables $other_tables; do
        for format in csv text binary; do
            compare "$format: $table" time_file "new_$table" "$table.$format"
        done
    done
    for table in $main_tables; do
        for kind in logged indexed; do
            compare "$kind: $table" time_file "${kind}_$table" "$table.csv"
        done
        compare "psql: $table" time_statement "new_$table" "\\copy new_$table FROM $table.csv CSV"
        compare "libpq, a message a row: $table" time_messages "new_$table" "$table.text"
        compare "pg_restore, compressed: $table" time_restore "$table" "$table.dump"
        compare "pg_restore, uncompressed: $table" time_restore "$table" "$table.rows"
        compare "1000 rows: $table" time_repeated "new_$table" \
            "COPY new_$table FROM '$cluster/$table.1000' CSV" 100
        compare "3 rows: $table" time_repeated "new_$table" \
            "COPY new_$table FROM '$cluster/$table.3' CSV" 2000
        compare "3 rows from a client: $table" time_repeated_from_client "new_$table" "$table.3" 1000
    done
}

compare_spellings() {
    compare_spelling 'T and Z' new_events events.csv new_events iso.csv
    compare_spelling real doubles short.csv reals short.csv
    compare_spelling exponents doubles sizes.csv doubles exponents.csv
    compare_spelling booleans flags flags.csv flags words.csv
    compare_spelling rounding new_lineitem lineitem.csv new_lineitem unrounded.csv
    compare_spelling time moments moments.csv clocks clocks.csv
    compare_spelling bytea hex_texts blobs.csv blobs blobs.csv
    compare_spelling domains new_events events.csv domains events.csv
    compare_spelling 'a domain with a CHECK' checked_events events.csv checked_domains events.csv
    compare_spelling FORCE_NULL new_events quoted.csv new_events quoted.csv 'FORCE_NULL (amount, url)'
    compare_spelling FORCE_NOT_NULL new_events events.csv new_events events.csv 'FORCE_NOT_NULL (url)'
    compare_spelling ESCAPE new_escapes escapes.csv new_escapes backslashes.csv "ESCAPE '\\'"
}

compare_odd_loads() {
    compare 'odd: an octal escape in two rows of three' time_file pairs some_octal.text
    compare 'odd: nothing but octal escapes' time_file pairs all_octal.text
    compare 'odd: quoted rows of 16 kB, through psql' time_statement pairs '\copy pairs FROM paragraphs.csv CSV'
    compare 'odd: rows of 96 kB' time_file 'new_wide (a)' long.text
    compare 'odd: CR line ends' time_file new_narrow returns.text
    compare 'odd: dates with slashes' time_file 'new_events (created, seen)' slashes.csv
    compare 'odd: accents in char(n)' time_file accents accents.text
    compare 'odd: binary, with no type of ours' time_file others others.binary
    [ "$(cat data/PG_VERSION)" -ge 17 ] || return 0
    compare 'odd: every second row skipped' time_file new_narrow rejected.text 'ON_ERROR ignore'
    compare 'odd: every row skipped' time_file pairs all_rejected.text 'ON_ERROR ignore'
    compare 'odd: two rows of three short and skipped' time_file pairs ragged.text 'ON_ERROR ignore'
    compare '1000 rows: two of three short and skipped' time_repeated pairs \
        "COPY pairs FROM '$cluster/ragged.1000' (ON_ERROR ignore)" 100
}

compare_all() {
    compare_tables
    compare_spellings
    compare_odd_loads
}

in_rounds compare_all
print_ratios
