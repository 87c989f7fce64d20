#!/bin/sh
# What Windows users expect: bytes as they are, any name, wildcards and backslashes.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

printf 'a\r\nb\032c\n' >binary
prints "$(cksum binary)" sum -f cksum binary
prints "$(cksum <binary)" sum -f cksum <binary
same "$(cksum <binary)" "$(sed '' binary | hotloop sum -f cksum)"

mkdir -p 'données/sub' other
for name in données/b.bin données/日本😀.BIN données/c.txt données/sub/d.bin other/a.bin; do
    cp nine "$name"
done
listed() {
    printf 'e3069283  %s\n' "$@"
}
prints "$(listed données/b.bin données/日本😀.BIN)" sum 'données\*.bin'
prints "$(listed données/b.bin other/a.bin)" sum '*\?.bin'
prints "$(listed données/sub/d.bin)" sum -r 'données\s*'
refuses 1 '*.none: No such file' sum '*.none'
refuses 1 'other: Is a directory' sum other

# The list leaves itself out. Wine only knows a file that Windows' own shell opened.
LC_ALL=C.UTF-8 "$1" cmd /c "Z:$(echo "$2" | tr / '\134') sum -r données >données\\liste.crc"
same 4 "$(wc -l <données/liste.crc)"
refuses 0 '4 OK' check 'données\*.crc'

echo 'a.bin CBF43926' >other/list.sfv
prints 'a.bin: OK' check 'other\list.sfv'
printf 'Z:%s CBF43926\n' "$PWD/nine" | tr / '\134' >other/absolute.sfv
refuses 0 '1 OK' check other/absolute.sfv

long=$(repeated x 200)
mkdir -p "$long/$long"
cp nine "$long/$long/deep"
prints "$(listed "$long/$long/deep")" sum -r "$long"

# Names that Windows would take for other files, or for devices.
mkdir odd
for name in aux.c nul x 'x ' x.; do echo "$name" >"odd/$name"; done
prints "$(cksum odd/*)" sum -f cksum -r odd
prints "$(cksum odd/../odd/./x.)" sum -f cksum odd/../odd/./x.
rm odd/nul odd/x.
lines '00000000  odd/nul' "$(hotloop sum odd/x)." >list
refuses 1 '2 could not be read' check list

mkdir globs
for name in a 'a;b' B.c; do cp nine "globs/$name"; done
prints "$(listed globs/B.c globs/a)" sum -r globs --exclude 'a;b'
prints "$(listed globs/a 'globs/a;b')" sum -r globs --exclude '*.*'
prints "$(listed globs/a 'globs/a;b')" sum -r globs --exclude 'b*?C'

rm list
for added in 3 0; do
    contains "$added added" "$("$1" "$ON_RAM_DISK" sum --update list -r globs 2>&1)"
done

err=$(hotloop sum nine 2>&1 >/dev/full) && fail 'it ignores a full device'
contains 'cannot write the output' "$err"
