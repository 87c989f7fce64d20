#!/bin/sh
# An installation heeds a packager's folders, run path and code model.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

# stage CMAKE-ARGUMENT...: installs under ./root.
stage() {
    rm -rf root
    build "$source" library -DBUILD_TESTING=OFF -DHOTLOOP_BACKENDS=slice4 "$@"
    DESTDIR=$PWD/root cmake --install library >/dev/null
}

run_path_of() {
    readelf -d "$1" | sed -n 's/.*R[A-Z]*PATH.*\[\(.*\)\]/\1/p'
}

stage -DBUILD_SHARED_LIBS=ON -DCMAKE_INSTALL_PREFIX=/usr -DCMAKE_INSTALL_DOCDIR=share/doc/packages/hotloop
same '' "$(run_path_of root/usr/bin/hotloop)"
same root/usr/share/doc/packages/hotloop/copyright "$(find root -name copyright)"

stage -DCMAKE_INSTALL_PREFIX=/opt/db -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_INSTALL_RPATH=/opt/db/lib
same /opt/db/lib "$(run_path_of root/opt/db/bin/hotloop)"

stage -DCMAKE_INSTALL_RPATH=/opt/gcc/lib
same "/opt/gcc/lib:\$ORIGIN/../lib" "$(run_path_of root/opt/db/bin/hotloop)"

# As FreeBSD moves it.
mkdir root/opt/db/libdata
mv root/opt/db/lib/pkgconfig root/opt/db/libdata
export PKG_CONFIG_PATH="$PWD/root/opt/db/libdata/pkgconfig"
for pair in prefix=. libdir=lib includedir=include; do
    same "$(realpath "root/opt/db/${pair#*=}")" "$(realpath "$(pkg-config --variable="${pair%=*}" hotloop)")"
done

# As Nix gives them.
stage -DCMAKE_INSTALL_LIBDIR=/store/a/lib -DCMAKE_INSTALL_INCLUDEDIR=/store/b/include
same '-I/store/b/include -L/store/a/lib -lhotloop' \
    "$(PKG_CONFIG_PATH=root/store/a/lib/pkgconfig pkg-config --cflags --libs hotloop | xargs)"

for case in :1 ON:1 OFF:0; do
    cmake -S "$source" -B pic -DBUILD_TESTING=OFF -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
        -DCMAKE_POSITION_INDEPENDENT_CODE="${case%:*}" >/dev/null
    same "${case#*:}" "$(grep '"command".*resolver' pic/compile_commands.json | grep -c -e -fPIC || true)"
done
