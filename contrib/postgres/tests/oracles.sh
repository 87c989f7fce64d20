#!/bin/sh
# The legacy CRC and the scans against the server's own results.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/common.sh"

cluster_start ''
define select_backend text int
define server_legacy_crc bytea bigint
define our_legacy_crc bytea bigint
define our_trimmed_size bpchar bigint
define our_free_line_pointer bytea bigint
sql >/dev/null <<'SQL'
CREATE EXTENSION pageinspect;
SELECT setseed(0.5);
CREATE FUNCTION random_text(alphabet text, size int) RETURNS text VOLATILE LANGUAGE sql AS $$
    SELECT coalesce(string_agg(substr(alphabet, 1 + floor(random() * length(alphabet))::int, 1), ''), '')
    FROM generate_series(1, size) $$;

CREATE TABLE padded AS SELECT random_text('ab é', i % 121)::char(120) AS long,
    random_text('a ', i % 4)::char(3) AS short FROM generate_series(1, 2000) i;

-- Inserts rows into the first page, and counts those that land where the scan said they would.
CREATE FUNCTION predicted_inserts(total int) RETURNS int LANGUAGE plpgsql AS $$
DECLARE predicted bigint; actual tid; hits int := 0;
BEGIN
    FOR attempt IN 1..total LOOP
        predicted := our_free_line_pointer(get_raw_page('slots', 0));
        INSERT INTO slots VALUES (0) RETURNING ctid INTO actual;
        hits := hits + (actual = format('(0,%s)', predicted)::tid)::int;
    END LOOP;
    RETURN hits;
END $$;
SQL

same 1500 "$(sql -c "SELECT count(*) FROM (SELECT substr(decode(random_text('0123456789abcdef',
    2 * i), 'hex'), 2) AS b FROM generate_series(1, 1500) i OFFSET 0) t
    WHERE our_legacy_crc(b) = server_legacy_crc(b)")"

for backend in $("$3" backends); do
    select="SELECT select_backend('$backend')"
    same '0 2000' "$(sql -c "$select" -c "SELECT count(*) FROM padded
        WHERE our_trimmed_size(long) = octet_length(long::text)
        AND our_trimmed_size(short) = octet_length(short::text)" | xargs)"

    sql -c 'DROP TABLE IF EXISTS slots' -c 'CREATE TABLE slots AS SELECT generate_series(1, 200) a' \
        -c 'DELETE FROM slots WHERE a IN (1, 2, 199) OR a % 9 = 0' -c 'VACUUM slots'
    same '0 40' "$(sql -c "$select" -c 'SELECT predicted_inserts(40)' | xargs)"
done
