#!/bin/sh
# Builds the configured PostgreSQL in this folder as quickly as it can. The files that the patch
# changes are then compiled again, with the compiler and flags that configure chose.
set -eu
build() {
    make -s -j "$(nproc)" "$@"
}

if [ -n "$SOME_TESTS" ]; then
    for unused in bin/pg_amcheck bin/pg_basebackup bin/pg_combinebackup bin/pg_dump bin/pg_upgrade \
        bin/pg_verifybackup bin/pgbench bin/scripts interfaces/ecpg; do
        [ ! -d src/$unused ] || echo 'all install:' >src/$unused/Makefile
    done
fi

# Clang reads only what it needs of a precompiled header. Most of the backend includes these. A file
# that can't have them first, as in regex, is left to the last line.
if command -v clang; then
    build -C src/backend generated-headers
    build -C src/backend submake-libpgport COPT='-O0 -pipe'
    printf '#include "%s.h"\n' postgres funcapi miscadmin access/tableam catalog/pg_type utils/builtins \
        utils/fmgroids utils/lsyscache utils/rel utils/syscache >usual.h
    flags='-O0 -fwrapv -fno-strict-aliasing'
    # shellcheck disable=SC2086
    clang $flags -D_GNU_SOURCE -Isrc/include usual.h -o usual.pch
    build -k -C src/backend CC=clang CFLAGS="$flags -w -include-pch $PWD/usual.pch" || true
fi
build COPT='-O0 -pipe'
