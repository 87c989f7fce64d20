#!/bin/sh
# Systems that aren't as Linux's usual ones, by way of odd_system.c, and disks that fail.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"
needs cc

cc -D_GNU_SOURCE -shared -fPIC -o "$scratch/odd.so" "$here/odd_system.c"
# on ODDITY COMMAND...
on() (
    export ODDITY="$1" LD_PRELOAD="$scratch/odd.so"
    shift
    "$@"
)

seq 100000 >sparse
truncate -s 20M sparse
seq 100000 >>sparse
for oddity in holes seek_data; do
    on $oddity prints "$(cksum sparse)" sum -f cksum sparse
done

mkdir tree
cp nine empty tree
on numbers hotloop sum -r tree >tree/list
same "$(lines '00000000  tree/empty' 'e3069283  tree/nine')" "$(cat tree/list)"

seq 2000000 >large
for threads in 1 2; do
    on errors refuses 1 'large: Input/output error' sum -j $threads large
done
{ echo 'e3069283  nine' && repeated '\n' 1100000; } >list
on errors refuses 1 'list: Input/output error' check -q list
cp list before
on errors refuses 1 'left as it is' sum --update list empty
cmp list before
