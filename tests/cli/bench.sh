#!/bin/sh
# The report of `hotloop bench`, in a build with the clock of odd_clock.c.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

backends=$(hotloop backends)
chosen=$(echo "$backends" | head -n 1)
export FASTER="$chosen"
run 0 bench -a crc32c,crc64-xz
same 'GB/s, 64 KiB          CRC-32C      CRC-64/XZ' "$(echo "$out" | head -n 1)"
for size in '20 B' '512 B' '4 KiB' '1 MiB'; do
    same "$backends" "$(echo "$out" | sed -n "s/^$size, \([^ ]*\)  *[0-9.]*  *[0-9.]*$/\1/p")"
done
same '0.5' "$(echo "$out" | awk '/^1 MiB, / { print $NF; exit }')"
contains "CPU: $(uname -s) $(uname -m)" "$out"
name=$(sed -n 's/^model name[^:]*: *//p' /proc/cpuinfo 2>/dev/null | head -n 1)
[ -z "$name" ] || same 1 "$(echo "$out" | grep -oF "; model name $name" | wc -l)"
contains "Chosen: $chosen (crc32c:" "$out"
same 'No other backend is 10% faster on any of these.' "$(echo "$out" | tail -n 1)"

[ "$chosen" != slice4 ] || exit 0
FASTER=slice4
run 0 bench -a crc32
contains "Chosen: $chosen (" "$out"
same "$(printf 'Beaten: by slice4, which is 100%% faster on %s of CRC-32\n' '64 KiB' '20 B' '512 B' '4 KiB' '1 MiB')" \
    "$(echo "$out" | tail -n 5)"
