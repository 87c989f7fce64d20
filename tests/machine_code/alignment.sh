#!/bin/sh
# alignment.sh COMPILER QEMU CPU: on RISC-V no backend makes a misaligned load. QEMU would allow one,
# so each load in the library's assembly gets a check in front that traps.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/assert.sh
. "$here/../support/assert.sh"
compiler=$1 qemu=$2 cpu=$3 source=$here/../.. count=0
enter_scratch

# Without relaxation nothing else uses gp.
check() {
    printf '%s' "s/^\t($1)\t[a-z0-9]+,(-?[0-9]+)\(([a-z0-9]+)\)\$/"
    printf '%s\n' "addi gp,\3,\2; andi gp,gp,$2; beqz gp,9f; unimp; 9: &/"
}
for file in "$source"/src/*.c "$source"/src/*/*.c "$here/every_alignment.c"; do
    $compiler -O3 -S -I"$source/include" -I"$source/src" "$file" -o "$((count += 1)).s"
done
sed -E -i -e "$(check 'lhu?' 1)" -e "$(check 'lwu?' 3)" -e "$(check ld 7)" ./*.s
$compiler -static -Wl,--no-relax ./*.s -o program

same "$(printf 'zbc\nslice4')" "$("$qemu" -cpu "$cpu" ./program)"
# shellcheck disable=SC3045
ulimit -c 0
! "$qemu" -cpu "$cpu" ./program misalign 2>/dev/null || fail 'the check misses a misaligned load'
