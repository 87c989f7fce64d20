# shellcheck shell=sh
set -eu
here=$(cd "$(dirname "$0")" && pwd)
source=$here/../..
# shellcheck source=tests/support/assert.sh
. "$source/tests/support/assert.sh"
enter_scratch

# Where a test isn't about the backends, one for each architecture will do, and builds much sooner.
few=-DHOTLOOP_BACKENDS=sse42,armv8-crc,vis3,vpmsum,vgfm,zbc,simd128
export few

# needs_file PATH: without it, ctest reports the test as skipped.
needs_file() {
    [ -e "$1" ] || { echo "skipped: $1 is missing; scripts/setup gets it" && exit 77; }
}

# build SOURCE FOLDER CMAKE-ARGUMENT...
build() {
    from=$1 into=$2
    shift 2
    cmake -S "$from" -B "$into" "$@" >/dev/null
    cmake --build "$into" -j 2 >&2
}

# The program must print its answers, and nothing else.
runs() {
    printed=$("$@")
    printed=${printed%"$(printf '\r')"}
    same 'e3069283 cbf43926 6' "$printed"
}

# install_and_move SHARED CMAKE-ARGUMENT...: leaves only ./prefix. It must not look for Criterion.
install_and_move() {
    shared=$1
    shift
    build "$source" library -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS="$shared" \
        -DCMAKE_INSTALL_PREFIX="$PWD/first" -DCMAKE_INSTALL_LIBDIR=lib "$@"
    ! grep -q CRITERION library/CMakeCache.txt || fail 'it looked for Criterion'
    cmake --install library --strip >/dev/null
    mv first prefix
    rm -rf library
}

declared_functions() {
    grep -rho 'HOTLOOP_API [^(]*(' prefix/include | grep -o 'hotloop_[a-z0-9_]*($' | tr -d '(' | sort
}

# takes_nothing_from_the_host LIBRARY: set-up has installed cpu_features, which no recipe declares.
takes_nothing_from_the_host() {
    symbols=$(nm "$1")
    contains hotloop_nehalem_crc32c "$symbols"
    same '' "$(echo "$symbols" | grep -E 'GetX86Info|utf8proc' || true)"
}
