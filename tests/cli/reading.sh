#!/bin/sh
# Threads, unusual files, and reads and writes that fail.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

seq 1 2400000 >large
mkdir many
(cd many && seq 1 30000 | split -l 100 && cp ../large xbm)
for options in '-a crc32c' '-a crc-12/umts' '-a pg-legacy' '--s3-parts 1000K' '--s3-parts 9M'; do
    # shellcheck disable=SC2086
    set -- $options
    prints "$(hotloop sum "$@" <large | sed 's/-$/large/')" sum "$@" -j 3 large
done
# Holes at the start, the end and between, on and off the boundaries of ranges and parts.
for place in 3 8388604 20000000; do
    dd if=nine of=holes bs=1 seek=$place conv=notrunc 2>/dev/null
done
truncate -s 27000001 holes
for options in '-a crc32,crc-12/umts' '--s3-parts 1000K'; do
    # shellcheck disable=SC2086
    set -- $options
    prints "$(hotloop sum "$@" <holes | sed 's/-$/holes/; s/(-)/(holes)/')" sum "$@" -j 3 holes
done
cksum many/* nine empty >expected
for threads in 1 2 7; do
    prints "$(cat expected)" sum -f cksum -j "$threads" -r many nine empty
done
same "$(gzip -1 <large | tail -c 8 | od -An -N4 -tx4 | tr -d ' ')  large" \
    "$(hotloop sum -a crc32 large)"

! $on_windows || exit 0 # the rest needs /dev and /proc
same 'e3069283  /dev/stdin' "$(printf 123456789 | hotloop sum /dev/stdin)"
prints '00000000  /dev/null' sum /dev/null
cp nine later
touch -d 2040-01-01 later
prints 'e3069283  later' sum later
for misstated in /proc/version /sys/devices/system/cpu/possible; do
    [ ! -r "$misstated" ] || prints "$(cksum "$misstated")" sum -f cksum "$misstated"
done

run 1 sum nine absent many /proc/self/mem empty
same "$(lines 'e3069283  nine' '00000000  empty')" "$out"
contains 'absent: No such file' "$err"
contains 'many: Is a directory' "$err"
contains '/proc/self/mem: I' "$err" # "Input/output error", or on musl "I/O error"

# A file becomes a folder between check's look at it and its turn to be read.
mkfifo pipe
cp nine swapped
lines 'e3069283  pipe' 'e3069283  swapped' >list
{ rm swapped && mkdir swapped && cat nine; } >pipe &
out=$(timeout 60 hotloop check -j 1 list 2>err) && fail 'a folder passed'
same "$(lines 'pipe: OK' 'swapped: FAILED open or read')" "$out"

hotloop sum nine >list
for command in 'sum nine' 'sum -r many' 'check list' models --help; do
    # shellcheck disable=SC2086
    err=$(hotloop $command 2>&1 >/dev/full) && fail "$command ignores a full device"
    contains 'cannot write the output: No space' "$err"
done

# The legacy CRC reads holes, and a terabyte of them outlasts any delay in cutting it short.
for threads in 1 3; do
    truncate -s 1T sparse
    hotloop sum -a pg-legacy -j "$threads" sparse >out 2>err &
    until find "/proc/$!/fd" -lname '*/sparse' 2>/dev/null | grep -q .; do
        kill -0 $! || fail 'it ended early'
    done
    sleep 0.2
    truncate -s 1000 sparse
    wait $! && fail 'a file that shrank has a sum'
    same 'hotloop: sparse: the file shrank while it was read' "$(cat out err)"
done
