#!/bin/sh
# archives.sh BUILD: CPack's .deb and .tar.gz hold a working package. The .deb has a shared library,
# whichever kind the build is.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

cpack --config "$1/CPackConfig.cmake" -B "$PWD" >/dev/null
contains 'libc6 (>= ' "$(dpkg-deb -f hotloop_*.deb Depends)"
dpkg-deb -x hotloop_*.deb deb
gzip -t deb/usr/share/man/man1/hotloop.1.gz
contains Apache-2.0 "$(cat deb/usr/share/doc/hotloop/copyright)"
libdir=usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)
ls "deb/$libdir"/libhotloop.* >/dev/null
same '' "$(find deb/usr/lib -maxdepth 1 ! -type d)"
same "$(realpath "deb/$libdir")" \
    "$(realpath "$(PKG_CONFIG_PATH=deb/$libdir/pkgconfig pkg-config --variable=libdir hotloop)")"
same 0 "$(readelf -d deb/usr/bin/hotloop | grep -c PATH || true)"
same 'activate-noawait ldconfig' "$(dpkg-deb -I hotloop_*.deb triggers)"
contains 'libhotloop 1 hotloop' "$(dpkg-deb -I hotloop_*.deb shlibs)"
export LD_LIBRARY_PATH="$PWD/deb/$libdir"
cc -Ideb/usr/include "$here/user/user.c" -L"deb/$libdir" -lhotloop -o dynamic
contains '[libhotloop.so.1]' "$(readelf -d dynamic)"
runs ./dynamic
same "$(deb/usr/bin/hotloop backends)" "$(./dynamic backends)"
mkdir tar
tar -xzf hotloop-*.tar.gz -C tar --strip-components 1
for prefix in deb/usr tar; do
    same 'e3069283  -' "$(printf 123456789 | $prefix/bin/hotloop sum)"
    build "$here/user" "$prefix/user" -DCMAKE_PREFIX_PATH="$PWD/$prefix"
    runs $prefix/user/user
done
