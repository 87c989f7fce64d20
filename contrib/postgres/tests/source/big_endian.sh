#!/bin/sh
# On a big-endian machine PostgreSQL keeps a running CRC with its bytes swapped. Ours must mix with it.
# shellcheck source=contrib/postgres/tests/source/common.sh
. "$(dirname "$0")/common.sh"
needs sparc64-linux-gnu-gcc qemu-sparc64
enter_scratch

sed '/^#define USE_.*_CRC32C/d' "$servers/tree/src/include/pg_config.h" >pg_config.h
cp "$servers/tree/src/include/c.h" . # it finds pg_config.h beside itself
project=$here/../../../..
sparc64-linux-gnu-gcc -static -DHOTLOOP_NO_VIS3 -DWORDS_BIGENDIAN -I. -I"$servers/tree/src/include" \
    -I"$project/include" -I"$project/src" "$here/crc_state.c" \
    "$servers/tree/src/port/pg_crc32c_sb8.c" "$project"/src/*.c "$project"/src/api/crc.c \
    "$project"/src/constants/*.c "$project"/src/generic/*.c "$project"/src/sparc/*.c -o crc_state
same '1000 agree' "$(qemu-sparc64 crc_state)"
