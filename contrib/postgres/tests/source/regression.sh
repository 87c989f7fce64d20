#!/bin/sh
# The patched server has hotloop in every place, and passes PostgreSQL's own tests.
# shellcheck source=contrib/postgres/tests/source/common.sh
. "$(dirname "$0")/common.sh"

cd "$servers/tree/src/backend"
for use in access/transam/twophase:crc32c_raw access/transam/xlog:crc32c_raw \
    access/transam/xloginsert:crc32c_raw access/transam/xlogreader:crc32c_raw \
    utils/adt/varchar:trimmed_size storage/page/bufpage:find_masked32; do
    contains "U hotloop_${use#*:}" "$(nm "${use%:*}.o")"
done
! nm "$servers/stock/bin/postgres" | grep hotloop || fail 'the stock server has hotloop in it'

cd "$servers/tree"
[ "$(id -u)" != 0 ] || chown -R nobody .
if [ -n "$SOME_TESTS" ]; then set -- check-tests TESTS="$SOME_TESTS"; else set -- check; fi
as_owner make -s "$@" >"$servers/check.log" 2>&1 ||
    { tail -n 30 "$servers/check.log" && head -n 50 src/test/regress/regression.diffs && exit 1; }
grep 'All [0-9]* tests passed' "$servers/check.log"
