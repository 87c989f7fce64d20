#!/bin/sh
# vcpkg.sh PREFIX: the port installs with no download, passes vcpkg's checks, and serves find_package
# and pkg-config. It refuses MSVC's triplets.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

needs_file "$1/bin/vcpkg"
export PATH="$1/bin:$PATH" VCPKG_ROOT="$1/share/vcpkg" VCPKG_DISABLE_METRICS=1 VCPKG_FORCE_SYSTEM_BINARIES=1
mkdir triplets downloads
{ cat "$VCPKG_ROOT/triplets/x64-linux.cmake" && echo "set(VCPKG_CMAKE_CONFIGURE_OPTIONS $few)"; } \
    >triplets/x64-linux.cmake
install_port() {
    HOME=$PWD vcpkg install hotloop --overlay-ports="$source/packaging/vcpkg" --overlay-triplets=triplets \
        --enforce-port-checks --no-downloads --binarysource=clear --downloads-root=downloads \
        --x-buildtrees-root=trees --x-packages-root=packages --x-install-root=installed "$@" 2>&1
}
report=$(install_port --triplet x64-windows --dry-run) && fail "it would build with MSVC: $report"
contains 'only supported on' "$report"
report=$(install_port) || fail "$report"
prefix=installed/x64-linux
takes_nothing_from_the_host $prefix/lib/libhotloop.a
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
contains "\"version\": \"$(pkg-config --modversion hotloop)\"" "$(cat "$source/packaging/vcpkg/hotloop/vcpkg.json")"

build "$here/user" user --toolchain "$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake" \
    -DVCPKG_INSTALLED_DIR="$PWD/installed" -DCMAKE_BUILD_TYPE=Release
runs user/user
# shellcheck disable=SC2046
cc "$here/user/user.c" $(pkg-config --cflags --libs hotloop) -o app
runs ./app
