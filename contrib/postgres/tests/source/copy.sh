#!/bin/sh
# Both servers get the same awkward COPY data, and must give the same rows, bytes and errors.
# shellcheck source=contrib/postgres/tests/source/common.sh
. "$(dirname "$0")/common.sh"

cluster_create "$servers/stock/bin"
cc -O1 -o generate "$here/generate_copy.c"
mkdir inputs
./generate "${SEED:-1}" "$cluster/inputs" >script.sql
for server in stock patched; do
    start $server
    "$bin/psql" -X -A -t -f script.sql >$server.out 2>$server.err
    cluster_stop fast
done
for stream in out err; do
    diff -a stock.$stream patched.$stream >differences ||
        { head -n 20 differences | cut -c -300 && fail 'the servers differ'; }
done

# The cases must reach what they are meant to.
[ "$(grep -ac '^COPY [1-9]' stock.out)" -gt 2000 ] || fail 'too few of the loads succeed'
for error in 'literal newline' 'literal carriage return' 'unquoted newline' 'unterminated CSV' \
    'unquoted carriage return' 'marker corrupt' 'previous newline style' 'extra data' \
    'missing data' 'invalid byte sequence for encoding "SJIS"' 'encoding "UTF8": 0x00' \
    ', line [1-9][0-9]'; do
    grep -aq "$error" stock.err || fail "no case gives: $error"
done
! grep -am 3 'syntax error\|could not open' stock.err || fail 'the script is wrong'
