#!/bin/sh
# The splitter against PostgreSQL 15's own COPY: every string of up to five awkward bytes, after each
# kind of line end, and random longer ones.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/common.sh"

cluster_start ''
version=$(sql -c 'SHOW server_version')
[ "${version%%.*}" = 15 ] || { echo "skipped: the splitter follows 15, not $version" && exit 77; }
sql >results <<'SQL'
-- Escapes can make any byte, and the splitter knows no encodings.
CREATE DATABASE bytes TEMPLATE template0 ENCODING 'SQL_ASCII' LOCALE 'C';
\connect bytes
CREATE FUNCTION server_split(text, text, regclass) RETURNS text AS 'split_oracle' LANGUAGE c;
CREATE FUNCTION our_split(text, text, int) RETURNS text AS 'split_oracle' LANGUAGE c;
CREATE TABLE target (a text);
CREATE FUNCTION expected(data text, format text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN server_split(data, format, 'target');
EXCEPTION WHEN bad_copy_file_format THEN
    RETURN NULL;
END $$;

CREATE TABLE alphabets (format, bytes) AS VALUES ('text', E'N.\\\r\n\t'), ('csv', E'".\\\r\n,');
CREATE TABLE inputs AS WITH RECURSIVE short (format, data) AS (
    SELECT format, '' FROM alphabets
    UNION ALL SELECT format, data || substr(bytes, i, 1)
    FROM short JOIN alphabets USING (format), generate_series(1, 6) i WHERE length(data) < 5)
SELECT format, start || data AS data FROM short, unnest(ARRAY['', E'a\n', E'a\r', E'a\r\n']) start;
SELECT WHERE setseed(0.5) IS NULL;
INSERT INTO inputs SELECT format, (
    SELECT replace(string_agg(substr(bytes || E'ax1b\\.|||', 1 + floor(random() * 15)::int, 1), '' ORDER BY j),
        '|', (ARRAY[E'\n', E'\r', E'\r\n'])[1 + i % 3]) FROM generate_series(0, 5 + i % 20) j)
FROM alphabets, generate_series(1, 10000) i;

CREATE TABLE answers AS SELECT *, expected(data, format) FROM inputs;
SELECT count(expected) > 30000, count(*) - count(expected) > 30000 FROM answers;
SELECT format, chunk, to_json(data), to_json(expected), to_json(our_split(data, format, chunk))
FROM answers, unnest(ARRAY[1, 2, 100]) chunk
WHERE our_split(data, format, chunk) IS DISTINCT FROM expected ORDER BY length(data) LIMIT 10;
SQL
same 't|t' "$(cat results)"
