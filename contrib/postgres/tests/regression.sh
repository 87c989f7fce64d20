#!/bin/sh
# PostgreSQL 18's own regression suite, with both modules preloaded, and a dump of its database with and
# without them. SANITIZED is as for differential.sh.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/common.sh"
source=$here/../../../.deps/postgres-18-source
[ "$major" = 18 ] || { echo "skipped: the suite is for version 18, not $major" && exit 77; }
[ -d "$source" ] || { echo "skipped: Debian's source of PostgreSQL 18 is not to be had" && exit 77; }

cp -R "$source/src/test/regress" suite
build_extension "$2" "$4" suite/regress.c suite/regress.so
module=hotloop_copy server_preload=
[ -z "${SANITIZED:-}" ] || use_sanitizers "$4"
[ "$(id -u)" != 0 ] || chown -R nobody suite
printf '%s\n' 'autovacuum = on' 'client_min_messages = notice' 'log_min_messages = debug1' >>data/postgresql.conf

# failures LIBRARIES: prints the tests that fail.
failures() {
    start_with_preload "$1"
    (cd suite && as_owner "$(dirname "$("$bin/pg_config" --pgxs)")/../test/regress/pg_regress" \
        --bindir="$bin" --host="$cluster" --user=postgres --dlpath=. --schedule=parallel_schedule) >report 2>&1 || true
    cluster_stop fast
    grep -q '^1\.\.[0-9]' report || fail "the suite didn't finish: $(tail report)"
    awk '/^not ok/ { print $5 }' report
}

ours=$(failures $module,hotloop_wal)
! show_crash || exit 1
grep -q 'hotloop_copy: fast rows: 99[0-9][0-9],' server.log || fail 'the fast way never ran'

# dump LIBRARIES
dump() {
    start_with_preload "$1"
    "$bin/pg_dump" --restrict-key=same regression
    cluster_stop fast
}
dump '' >stock.dump
dump $module >ours.dump
! show_crash || exit 1
grep -q 'hotloop_copy: fast rows: 9[0-9][0-9][0-9],' server.log || fail 'the dump never took the fast way'
cmp stock.dump ours.dump

[ -n "$ours" ] || { grep 'All [0-9]* tests passed' report && exit; }
head -n 60 suite/regression.diffs

# Debian's source and conda-forge's server may be of different minor releases.
server=$("$bin/pg_config" --version)
! grep -qxF "PACKAGE_VERSION='${server#* }'" "$source/configure" || fail "these differ: $ours"
same "$(failures '')" "$ours"
echo "skipped: the suite isn't that of $server, which fails $(echo "$ours" | xargs) without the modules too"
exit 77
