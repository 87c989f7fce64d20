#!/bin/sh
# Debian's programs on the preload. A program that isn't preloaded checks each one's output.
# shellcheck source=compat/tests/common.sh
. "$(dirname "$0")/common.sh"
python=/usr/bin/python3
needs $python pigz xz gzip

# preloaded FUNCTION COMMAND...: it must come to call our FUNCTION.
preloaded() {
    function=$1
    shift
    rm -f bindings.*
    LD_PRELOAD=$PRELOAD LD_DEBUG=bindings LD_DEBUG_OUTPUT=bindings "$@" || return
    grep -q "to $PRELOAD .*symbol .$function'" bindings.* || fail "$1 doesn't use our $function"
}

seq 1 400000 >data
script='import sys, zlib; print(zlib.crc32(sys.stdin.buffer.read(), 7), zlib.crc32(b"", 7))'
preloaded crc32 $python -c "$script" <data >printed
same "$($python -c "$script" <data)" "$(cat printed)"
preloaded crc32 $python -m gzip <data >python.gz
preloaded crc32 pigz -p 3 <data >pigz.gz
for made in python.gz pigz.gz; do
    gzip -d <$made >unpacked
    cmp data unpacked
done
gzip -1 <data >gzip.gz
preloaded crc32 pigz -t gzip.gz

for check in crc32 crc64; do
    preloaded lzma_$check xz -0 -C $check <data >ours.xz
    xz -t ours.xz
    xz -0 -C $check <data | cmp - ours.xz
    preloaded lzma_$check xz -t ours.xz
done

# Damage is still noticed.
pigz -0 <data | sed 's/^12345$/12346/' >damaged.gz
! LD_PRELOAD=$PRELOAD pigz -t damaged.gz 2>message || fail 'pigz missed the damage'
contains 'crc32 mismatch' "$(cat message)"
