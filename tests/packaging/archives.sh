#!/bin/sh
# archives.sh BUILD: CPack's .deb and .tar.gz hold a working package.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

cpack --config "$1/CPackConfig.cmake" -B "$PWD" >/dev/null
contains 'libc6 (>= ' "$(dpkg-deb -f hotloop_*.deb Depends)"
dpkg-deb -x hotloop_*.deb deb
gzip -t deb/usr/share/man/man1/hotloop.1.gz
contains Apache-2.0 "$(cat deb/usr/share/doc/hotloop/copyright)"
mkdir tar
tar -xzf hotloop-*.tar.gz -C tar --strip-components 1
for prefix in deb/usr tar; do
    same 'e3069283  -' "$(printf 123456789 | $prefix/bin/hotloop sum)"
    build "$here/user" "$prefix/user" -DCMAKE_PREFIX_PATH="$PWD/$prefix"
    runs $prefix/user/user
done
