#!/bin/sh
# Lists go both ways between hotloop, rhash and cksfv.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

needs rhash cksfv
seq 1 50000 >'a (long) one'
set -- nine empty 'a (long) one'
all_ok=$(printf '%s: OK\n' "$@")
rhash --sfv "$@" >rhash.sfv
cksfv "$@" >cksfv.sfv
rhash --bsd --crc32 "$@" >crc32.bsd
rhash --bsd --crc32c "$@" >crc32c.bsd
for list in rhash.sfv cksfv.sfv crc32.bsd crc32c.bsd; do
    prints "$all_ok" check "$list"
done
prints "$(rhash --crc32c --simple "$@")" sum "$@"

hotloop sum -f sfv "$@" >ours.sfv
rhash -c ours.sfv >/dev/null
cksfv -q -f ours.sfv
