-- The tables on which servers are timed.
create table wide as select i, repeat(md5(i::text), 3 + i % 5) a, repeat(md5((-i)::text), 8) b, md5(i::text) c
  from generate_series(1, 300000) i;
create table mid as select i, 'user' || i || '@example.org' e, left(md5(i::text), 8 + i % 20) n,
  left(repeat(md5(i::text), 3), 20 + i % 60) t, i * 1.5::float8 f from generate_series(1, 800000) i;
create table narrow as select i a, i % 100 b, i % 7 c, i * 3 d, 'ab' || i % 10 e from generate_series(1, 1500000) i;
create table blanks as select ('k' || i % 1000)::char(120) c, ('k' || i % 1000)::char(25) s, 'A'::char(1) o
  from generate_series(1, 1500000) i;

-- Where a scan has the least to gain: nearly every byte is special, or every few at random.
create table quotes as select i, repeat('"', 20 + i % 40) a, repeat('\', 20 + i % 40) b,
  repeat(E'\n', 10 + i % 20) c from generate_series(1, 300000) i;
create table escapes as select i, translate(md5(i::text) || md5((-i)::text), '0123456', E'""\\\\,\t\n') a
  from generate_series(1, 400000) i;
