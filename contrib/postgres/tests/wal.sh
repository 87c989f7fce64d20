#!/bin/sh
# WAL written with the module must survive a crash and recovery without it, and the other way round.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/common.sh"

fingerprint() {
    sql -c "SELECT count(*), md5(string_agg(t::text, '' ORDER BY a)) FROM narrow t" \
        -c "SELECT count(*), md5(string_agg(t::text, '' ORDER BY a)) FROM wide t"
}

# crash_and_recover WRITER BACKEND READER
crash_and_recover() {
    cluster_start "$1" "$2"
    if [ -n "$1" ]; then
        same "$2 module" "$(sql -c 'SHOW hotloop.backend') $(crc_owner)"
    fi
    sql <<'END'
DROP TABLE IF EXISTS narrow, wide;
CREATE TABLE narrow (a int, b int, ab int);
CREATE TABLE wide (a int, body text);
ALTER TABLE wide ALTER body SET STORAGE PLAIN;
INSERT INTO narrow SELECT i, i % 7, i * 3 FROM generate_series(1, 10000) i;
CHECKPOINT;
END
    first=$(sql -c 'SELECT pg_current_wal_insert_lsn()')
    sql <<'END'
UPDATE narrow SET b = b + 1 WHERE a % 50 = 0;
INSERT INTO narrow SELECT i, i % 7, i * 3 FROM generate_series(10001, 30000) i;
INSERT INTO wide SELECT i, left(repeat(md5(i::text), 220), 2 * i) FROM generate_series(1, 3500) i;
SELECT WHERE pg_logical_emit_message(true, 'long', repeat('0123456789', 150000)) IS NULL;
END
    last=$(sql -c 'SELECT pg_current_wal_flush_lsn()')
    written=$(fingerprint)
    contains '30000|' "$written"
    cluster_stop immediate

    as_owner "$bin/pg_waldump" -p data/pg_wal -s "$first" -e "$last" >dump
    [ "$(grep -c 'desc: INSERT' dump)" -ge 23500 ] || fail 'pg_waldump misses inserts'
    [ "$(grep -c FPW dump)" -ge 50 ] || fail 'the log has too few page images'
    contains COMMIT "$(tail -n 2 dump)"

    cluster_start "$3"
    contains 'redo starts' "$(cat server.log)"
    same "$written" "$(fingerprint)"
    same "$([ -n "$3" ] && echo module || echo server)" "$(crc_owner)"
    cluster_stop fast
}

for backend in $("$3" backends); do
    crash_and_recover hotloop_wal "$backend" ''
done
crash_and_recover '' '' hotloop_wal

cluster_start hotloop_wal
same "$("$3" backends | head -n 1)" "$(sql -c 'SHOW hotloop.backend')"
