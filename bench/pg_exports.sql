-- Where COPY TO has the least to gain.
create table huge (i int, a text);
alter table huge alter a set storage external;
insert into huge select i, repeat(md5(i::text), 625000) from generate_series(1, 4) i;
create table compressed as select i, repeat(md5(i::text), 300) a from generate_series(1, 10000) i;
create table blobs as select i, sha512(i::text::bytea) a, '\x00ff'::bytea b from generate_series(1, 300000) i;
create table others as select i::oid, i * interval '1 min' took, array[i, i % 7] pair from generate_series(1, 300000) i;
create table nulls as select null::int a, null::text b from generate_series(1, 1000000);
create table sparse_escapes as select repeat(left(md5(i::text) || 'abcdefgh', 16 + i % 24) || E'\n"', 10) a
  from generate_series(1, 150000) i;
create function noticed(a int) returns int language plpgsql as $$ begin raise notice '%', a; return a; end $$;
