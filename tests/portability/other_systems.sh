#!/bin/sh
# other_systems.sh ZIG SYSTEM TARGET BACKENDS: the library and the command compile and link for a
# system that can't be run here, with those backends.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

zig=$1 system=$2 target=$3 backends=$4
needs_file "$zig"
# zig would add debug information, and build its run-time libraries, which take longer than hotloop.
for tool in "cc -target $target -g0 -fno-sanitize=undefined -rtlib=none" ar ranlib; do
    printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$zig" "$tool" >"zig-${tool%% *}"
done
compiler=$PWD/zig-cc description="${target%%-*}"
if [ "$target" = universal ]; then
    # zig takes one architecture at a time, so this is Clang's own driver on zig's headers.
    needs clang ld64.lld-14 llvm-lipo-14
    libc=$(dirname "$zig")/../lib/zig/libc
    ln -s "$(command -v llvm-lipo-14)" lipo
    printf '#!/bin/sh\nexec clang -target x86_64-apple-macos11 -B"%s" -nostdlibinc -isystem "%s" %s "$@"\n' \
        "$PWD" "$libc/include/any-macos-any" \
        "-Wno-unused-command-line-argument -Wno-darwin-sdk-settings -fuse-ld=lld -L$libc/darwin" >zig-cc
    printf '#!/bin/sh\nshift\nexec llvm-libtool-darwin-14 -static -o "$@"\n' >zig-ar
    printf '#!/bin/sh\n' >zig-ranlib
    set -- '-DCMAKE_OSX_ARCHITECTURES=x86_64;arm64' -DCMAKE_OSX_SYSROOT="$libc/darwin"
    description='universal binary with 2 architectures'
else
    set --
fi
chmod +x zig-*
case $target in
aarch64-macos) set -- -DCMAKE_MACOSX_BUNDLE=ON ;; # as for iOS
esac
if [ "$system" = Darwin ]; then
    # zig has no stub of macOS's libiconv.
    cat >libiconv.tbd <<END
--- !tapi-tbd
tbd-version: 4
targets: [ x86_64-macos, arm64-macos ]
install-name: '/usr/lib/libiconv.2.dylib'
exports:
  - targets: [ x86_64-macos, arm64-macos ]
    symbols: [ _iconv, _iconv_close, _iconv_open ]
...
END
    set -- "$@" -DCMAKE_EXE_LINKER_FLAGS="-L$PWD"
fi
export ZIG_GLOBAL_CACHE_DIR="${zig%/bin/*}/cache" ZIG_LOCAL_CACHE_DIR="$scratch/cache"

report=$(cmake -S "$source" -B built -DCMAKE_SYSTEM_NAME="$system" -DCMAKE_C_COMPILER="$compiler" \
    -DCMAKE_AR="$PWD/zig-ar" -DCMAKE_RANLIB="$PWD/zig-ranlib" -DCMAKE_INSTALL_NAME_TOOL=true \
    -DCMAKE_FIND_ROOT_PATH="$PWD" -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY -DBUILD_TESTING=OFF \
    -DHOTLOOP_BACKENDS="$backends" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="$strict -O1" "$@")
for backend in $backends; do
    contains " $backend" "$(echo "$report" | grep 'builds these backends')"
done
cmake --build built -j 2 >&2
cmake --install built --prefix "$PWD/prefix" >/dev/null
contains "$description" "$(file -b "$(find prefix/bin -type f -name hotloop)" |
    sed 's/x86-64/x86_64/; s/arm64\|Aarch64/aarch64/')"
