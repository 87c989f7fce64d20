-- Loads in other spellings, types and options, and loads with odd rows, for postgres_load.sh. It runs
-- this in the folder for their files.
create function pg_temp.numbers(count int) returns setof int language sql as 'select generate_series(1, count)';
\copy (select id, u, to_char(created, 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'), to_char(seen, 'YYYY-MM-DD"T"HH24:MI:SS'), ok, amount, url from events) to iso.csv csv

create unlogged table doubles (i int, a float8, b float8, c float8);
create unlogged table reals (i int, a real, b real, c real);
\copy (select i, random()::real * 100::real, random()::real, (random() * 1e4)::real from pg_temp.numbers(1000000) i) to short.csv csv
create temp table sizes as select i, random() * 1e3 a, 0.01 + random() b, random() * 1e9 c from pg_temp.numbers(1000000) i;
\copy sizes to sizes.csv csv
\copy (select i, ltrim(to_char(a, '9.999999999999999EEEE')), ltrim(to_char(b, '9.999999999999999EEEE')), ltrim(to_char(c, '9.999999999999999EEEE')) from sizes) to exponents.csv csv

create unlogged table flags (i int, a bool, b bool, c bool);
create temp table tosses as select i, random() < 0.5 a, random() < 0.5 b, random() < 0.5 c from pg_temp.numbers(1500000) i;
\copy tosses to flags.csv csv
\copy (select i, initcap(a::text), b::int, case when c then 'YES' else 'NO' end from tosses) to words.csv csv

\copy (select orderkey, partkey, suppkey, linenumber, quantity, round(price + random()::numeric, 4), round(discount + random()::numeric / 99, 4), round(tax + random()::numeric / 99, 4), flag, status, shipped, promised, received, instruction, mode, remark from lineitem) to unrounded.csv csv

create unlogged table moments (i int, a timestamp, b timestamp);
create unlogged table clocks (i int, a time, b time);
\copy (select id, created::timestamp, seen from events, pg_temp.numbers(2)) to moments.csv csv
\copy (select id, created::time, seen::time from events, pg_temp.numbers(2)) to clocks.csv csv

create unlogged table hex_texts (i int, a text);
create unlogged table blobs (i int, a bytea);
\copy (select i, sha256(int4send(i)) from pg_temp.numbers(1000000) i) to blobs.csv csv

create domain key as int8 not null;
create domain moment as timestamptz;
create domain price as numeric(12, 2);
create domain address as text;
create domain positive_price as price check (value >= 0);
create unlogged table domains (id key, u uuid, created moment, seen timestamp, ok bool, amount price, url address);
create unlogged table checked_events (like events, check (amount >= 0));
create unlogged table checked_domains (id key, u uuid, created moment, seen timestamp, ok bool, amount positive_price, url address);

\copy events to quoted.csv csv force quote *
\copy escapes to backslashes.csv csv escape '\'

-- Odd rows and values.
create unlogged table pairs (a int, b text);
\copy (select i || E'\t' || case when i % 3 = 0 then 'ab' else 'a\001' end from pg_temp.numbers(1500000) i) to some_octal.text csv
\copy (select i || E'\t' || repeat('\303\251', 20) from pg_temp.numbers(400000) i) to all_octal.text csv
\copy (select i, repeat(md5(i::text) || E'"\n', 470) from pg_temp.numbers(2000) i) to paragraphs.csv csv
\copy (select case when i % 3 = 0 then i || E'\tab' else 'total' end from pg_temp.numbers(1500000) i) to ragged.text csv
\copy (select 'x' || i, 'ab' from pg_temp.numbers(1500000) i) to all_rejected.text
\copy (select to_char(created, 'MM/DD/YYYY HH24:MI:SS'), to_char(seen, 'MM/DD/YYYY HH24:MI:SS') from events) to slashes.csv csv
create unlogged table accents (c char(8));
\copy (select 'é' || i from pg_temp.numbers(1500000) i) to accents.text
\copy (select repeat(md5(i::text), 3000) from pg_temp.numbers(1000) i) to long.text
create unlogged table others (a oid, b point, c "char");
\copy (select i::oid, point(i, i), 'a'::"char" from pg_temp.numbers(1500000) i) to others.binary binary
