#!/bin/sh
# The report of `hotloop bench`, in a build with the clock of odd_clock.c.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

backends=$(hotloop backends)
chosen=$(echo "$backends" | head -n 1)
export FASTER=none
run 0 bench -a crc32c
tuning=$(echo "$out" | sed -n 's/^Chosen: .* (\(.*\))$/\1/p')
FASTER=$tuning
run 0 bench -a crc32c,crc64-xz
same 'GB/s, 64 KiB          CRC-32C      CRC-64/XZ' "$(echo "$out" | head -n 1)"
for size in '20 B' '512 B' '4 KiB' '1 MiB' '1 KiB from memory' '16 KiB from memory' '1 MiB from memory'; do
    same "$backends" "$(echo "$out" | sed -n "s/^$size, \([^ ]*\)  *[0-9.]*  *[0-9.]*$/\1/p")"
done
same '0.5' "$(echo "$out" | awk '/^1 MiB, / { print $NF; exit }')"
contains "CPU: $(uname -s) $(uname -m)" "$out"
name=$(sed -n 's/^model name[^:]*: *//p' /proc/cpuinfo 2>/dev/null | head -n 1)
[ -z "$name" ] || same 1 "$(echo "$out" | grep -oF "; model name $name" | wc -l)"
contains "Chosen: $chosen ($chosen/" "$out"
same 'No other backend is 10% faster on any of these.' "$(echo "$out" | tail -n 1)"

[ "$chosen" != slice4 ] || exit 0
FASTER=slice4/portable
run 0 bench -a crc32
contains "Chosen: $chosen (" "$out"
same "$(printf 'Beaten: by slice4/portable, which is 100%% faster on %s of CRC-32\n' '64 KiB' '20 B' '512 B' '4 KiB' \
    '1 MiB' '1 KiB from memory' '16 KiB from memory' '1 MiB from memory')" "$(echo "$out" | tail -n 8)"

# Each tuning has a column of its own, and can be selected by the name there.
heading=$(echo "$out" | grep -m 1 '^Tunings of ') || exit 0
FASTER=$(echo "$heading" | awk '{ sub(/,/, "", $3); print $3 "/" $NF }')
run 0 bench -a crc32
same '1.0 2.1' "$(echo "$out" | awk '/^CRC-32, 1 MiB from memory / { print $(NF - 1), $NF; exit }')"
contains "Beaten: by $FASTER, " "$out"
same 'e3069283  -' "$(printf 123456789 | hotloop sum --backend "$FASTER")"
run 2 sum --backend "${FASTER}x"
contains "nearest: $FASTER" "$err"
