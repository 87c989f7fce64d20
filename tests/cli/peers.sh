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
for options in '--crc32 --crc32c' '--sfv --crc32 --crc32c' '--sfv --md5 --crc32c' --all; do
    # shellcheck disable=SC2086
    rhash $options "$@" >several
    # With one blank, each line is also what `sum` writes for a name that ends with a digest.
    case $options in
    --sfv*)
        refuses 1 "'nine' is there; if the line means that, pass -f rhash" check --ignore-missing several
        prints "$all_ok" check -f rhash several ;;
    *) prints "$all_ok" check several ;;
    esac
done
run 0 check several several
same 1 "$(lines "$err" | grep -c "weren't checked")"
for crc in cbf43926 e3069283; do
    sed "s/$crc/1234abcd/" several | refuses 1 '2 OK, 1 FAILED' check
done
prints "$(rhash --crc32c --simple "$@")" sum "$@"

hotloop sum -f sfv "$@" >ours.sfv
rhash -c ours.sfv >/dev/null
cksfv -q -f ours.sfv
