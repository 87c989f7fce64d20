#!/bin/sh
# The .deb installs beside Debian's server, here into a private root, and both modules load from it.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/common.sh"
needs dpkg dpkg-shlibdeps file
package=postgresql-$major-hotloop
rm ./*.so
cpack --config "$2/../contrib/postgres/CPackConfig.cmake" -B "$PWD" >/dev/null
contains "postgresql-$major, libc6" "$(dpkg-deb -f "$package"_*.deb Depends)"

# With the host's list of packages, dpkg checks what it depends on.
mkdir -p root/var/lib/dpkg
cp /var/lib/dpkg/status root/var/lib/dpkg
PATH=$PATH:/usr/sbin:/sbin dpkg --root="$PWD/root" --log=/dev/null --force-not-root --no-triggers \
    -i "$package"_*.deb >log 2>&1 || fail "$(tail log)"
contains 'Permission to use' "$(cat "root/usr/share/doc/$package/copyright")"

echo "dynamic_library_path = '$cluster/root$("$bin/pg_config" --pkglibdir)'" >>data/postgresql.conf
cluster_start hotloop_copy,hotloop_wal
sql -c 'CREATE TABLE t (n numeric)' -c "COPY t FROM PROGRAM 'seq 1000'" -c 'SHOW hotloop_copy.status' >status
grep -Eq 'rows: (999|1000)' status || fail "$(cat status)"
[ "$(sql -c 'SHOW hotloop.backend')" != stock ] || fail "$(cat server.log)"
