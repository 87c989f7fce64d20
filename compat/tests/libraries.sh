#!/bin/sh
# What the stand-ins export and need, the preload's results, and the installed CMake package.
# shellcheck source=compat/tests/common.sh
. "$(dirname "$0")/common.sh"

exports() {
    nm -C --defined-only "$@" | sed -n 's/^[0-9a-f]* [A-Z] \([^(]*\).*/\1/p' | LC_ALL=C sort | xargs
}
same 'crc32 crc32_combine crc32_combine64 crc32_z lzma_crc32 lzma_crc64' "$(exports -D "$PRELOAD")"
same 'crc32c::Extend crc32c_extend crc32c_value' "$(exports -D "$STAND_IN")"
same 'crc32c::Extend crc32c_extend crc32c_value' "$(exports -g "$built/libcrc32c.a")"
for library in "$PRELOAD" "$STAND_IN"; do
    same '[libc.so.6]' "$(readelf -d "$library" | awk '/NEEDED/ { print $NF }')"
done
contains 'soname: [libcrc32c.so.1]' "$(readelf -d "$STAND_IN")"
agree zlib
agree lzma

cmake --install "$built" --prefix first >/dev/null
mv first prefix
same '' "$(find prefix -name '*rc32c*' | grep -v /hotloop-crc32c || true)"
own=$PWD/$(find prefix -name hotloop-crc32c)
cmake -S "$here/user" -B user -DCMAKE_PREFIX_PATH="$own" >/dev/null
cmake --build user >/dev/null
same '7 agree' "$(user/user)"
for standard in 11 20; do
    c++ -std=c++$standard -Wall -Wextra -Wold-style-cast -Werror -I"$own/include" "$here/user/user.cc" \
        -L"$own/lib" -lcrc32c -o shared
    contains agree "$(LD_LIBRARY_PATH=$own/lib ./shared)"
done

# The static twin can be linked beside all of hotloop.
c++ -I"$own/include" "$here/user/user.cc" "$own/lib/libcrc32c.a" -Wl,--whole-archive "$2" \
    -Wl,--no-whole-archive -o both
contains agree "$(./both)"
