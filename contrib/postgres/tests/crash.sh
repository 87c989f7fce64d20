# shellcheck shell=sh
# The two halves of a test of the WAL. A server must be started before each.

fingerprint() {
    sql -c "SELECT count(*), md5(string_agg(t::text, '' ORDER BY a)) FROM narrow t" \
        -c "SELECT count(*), md5(string_agg(t::text, '' ORDER BY a)) FROM wide t"
}

# Logs records of many sizes, and kills the server. pg_waldump checks them with the stock CRC.
write_and_crash() {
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

    as_owner "${bin:?}/pg_waldump" -p data/pg_wal -s "$first" -e "$last" >dump
    [ "$(grep -c 'desc: INSERT' dump)" -ge 23500 ] || fail 'pg_waldump misses inserts'
    [ "$(grep -c FPW dump)" -ge 50 ] || fail 'the log has too few page images'
    contains COMMIT "$(tail -n 2 dump)"
}

check_recovery() {
    contains 'redo starts' "$(cat server.log)"
    same "$written" "$(fingerprint)"
}
