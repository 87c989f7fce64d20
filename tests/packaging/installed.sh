#!/bin/sh
# installed.sh ON|OFF: a shared or static installation, used from a moved prefix.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

install_and_move "$1" -DCMAKE_C_FLAGS=-g "$few"
build "$here/user" user -DCMAKE_PREFIX_PATH="$PWD/prefix"
runs user/user
runs user/user_cxx
same 'e3069283  -' "$(printf 123456789 | prefix/bin/hotloop sum)"
ls prefix/share/man/man1/hotloop.1 prefix/share/bash-completion/completions/hotloop >/dev/null
! grep -rlIF "$scratch" prefix || fail 'an installed file names the build or the prefix'

# shellcheck disable=SC2046
cc -DBESIDE_OTHERS -I/usr/include/cpu_features "$here/user/user.c" -o beside \
    $(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --cflags --libs hotloop) -lz -lcpu_features
runs env LD_LIBRARY_PATH=prefix/lib ./beside
[ "$(uname -m)" != x86_64 ] || inlines=-msse4.2
for header in prefix/include/hotloop/*.h; do
    echo "#include <${header#prefix/include/}>" >includes.h
    for compiler in 'cc -xc -std=c99 -Wdeclaration-after-statement' \
        'c++ -xc++ -std=c++11 -Wold-style-cast -Wuseless-cast'; do
        $compiler ${inlines:+"$inlines"} -pedantic -Wall -Wextra -Wconversion -Werror -fsyntax-only \
            -Iprefix/include includes.h
    done
done

if [ "$1" = ON ]; then
    library=prefix/lib/libhotloop.so
    contains '[libhotloop.so.1]' "$(readelf -d $library)"
    same "$(declared_functions | sed 's/^/T /')" \
        "$(nm -D --defined-only $library | cut -d ' ' -f 2- | sort)"
    set -- $library prefix/bin/hotloop
else
    symbols=$(nm -g --defined-only prefix/lib/libhotloop.a | awk 'NF == 3 { print $3 }')
    contains hotloop_crc32c "$symbols"
    same '' "$(echo "$symbols" | grep -v '^hotloop_' || true)"
    set -- user/user
fi
for program; do
    same RW "$(readelf -lW "$program" | awk '$1 == "GNU_STACK" { print $7 }')"
done
