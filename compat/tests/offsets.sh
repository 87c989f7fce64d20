#!/bin/sh
# On 32-bit systems, crc32_combine takes the size as zlib.h passes it: 64 bits on musl, and 32 on glibc.
# shellcheck source=compat/tests/common.sh
. "$(dirname "$0")/common.sh"

zig=$project/.deps/conda/zig/bin/zig
needs "$zig" i686-linux-gnu-gcc qemu-i386
export ZIG_GLOBAL_CACHE_DIR="${zig%/bin/*}/cache" ZIG_LOCAL_CACHE_DIR="$scratch/cache"
cp /usr/include/zlib.h /usr/include/zconf.h .
cat >user.c <<'END'
#include "zlib.h"
#include <hotloop/crc.h>
int main(void) {
    const z_off_t size = (z_off_t)SIZE;
    return size != SIZE || crc32_combine(1, 2, size) != hotloop_crc32_combine(1, 2, SIZE);
}
END
i686-linux-gnu-gcc -c -I"$project/include" -I"$project/src" -DHOTLOOP_NO_SSE42 -DHOTLOOP_NO_PCLMUL -O1 \
    "$project"/src/api/crc.c "$project"/src/api/combine.c "$project"/src/constants/tables.c \
    "$project"/src/generic/slice4.c "$project"/src/generic/xors.c

# agrees SIZE USER-FLAG PRELOAD-FLAG COMPILER...: neither file calls its C library, so any will link them.
agrees() {
    size=$1 user_flag=$2 preload_flag=$3
    shift 3
    "$@" -O1 -I"$project/include" -DSIZE="$size" "$user_flag" -c user.c
    "$@" -O1 -I"$project/include" "$preload_flag" -c "$project/compat/preload.c"
    i686-linux-gnu-gcc -static ./*.o -o user
    qemu-i386 user || fail "$* $user_flag: a wrong CRC for $size bytes"
}
large=-D_FILE_OFFSET_BITS=64
agrees 3221225472 -g0 -g0 "$zig" cc -target x86-linux-musl -fno-sanitize=undefined
agrees 2000000000 -g0 $large i686-linux-gnu-gcc
agrees 3221225472 $large -D_GNU_SOURCE i686-linux-gnu-gcc -D_LARGEFILE64_SOURCE
