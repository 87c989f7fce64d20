#!/bin/sh
# forbidding.sh says|builds|runs FLAG BACKENDS TOOLCHAIN|none [EMULATOR...]: see forbidding.txt.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

depth=$1 flag=$2 backends=$3
[ "$4" = none ] || export CMAKE_TOOLCHAIN_FILE="$4"
shift 4

# reports CMAKE-ARGUMENT...
reports() {
    report=$(cmake "$@")
    same "-- hotloop builds these backends: $backends" "$(echo "$report" | grep 'builds these')"
    contains ": $flag forbids its instructions" "$report"
}

# In a parent's options, which no trial compile sees; and at the top level, with the command.
reports -S "$source/tests/packaging/parent" -B parent -DFOLDER="$source" -DOPTIONS="$flag"
[ "$depth" != says ] || exit 0
reports -S "$source" -B built -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_FLAGS="-O1 $flag" -DCMAKE_INSTALL_LIBDIR=lib
cmake --build built -j 2 >&2
[ "$depth" != builds ] || exit 0
cmake --install built --prefix "$PWD/prefix" >/dev/null
build "$source/tests/packaging/user" user -DCMAKE_PREFIX_PATH="$PWD/prefix"
runs "$@" user/user
for backend in $("$@" user/user backends); do
    contains " $backend " " $backends "
done
[ "$flag" != -mno-avx ] || same 0 "$(objdump -d built/libhotloop.a | grep -c -E '%[yz]mm|\svp' || true)"
