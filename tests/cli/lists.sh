#!/bin/sh
# Lists from other tools and from people: each verifies its file, and fails if that is damaged.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

good=$PWD/nine
# verifies FILE LIST-TEXT [OPTION...]: in a folder of its own, beside a file that is always good.
verifies() {
    file=$1 list_text=$2
    shift 2
    rm -rf one
    mkdir -p "one/$(dirname "./$file")"
    cd one
    cp "$good" ./"$file"
    cp "$good" good
    printf 'CRC-32C (good) = e3069283\n%b\n' "$list_text" >list.sfv
    run 0 check "$@" list.sfv
    # Windows finds a name in any case by itself.
    $on_windows || same "$(lines 'good: OK' "$file: OK")" "$out"
    contains '2 OK' "$err"
    said=$err
    echo damage >>./"$file"
    refuses 1 '1 OK, 1 FAILED' check --ignore-missing "$@" list.sfv
    cd ..
}

verifies '#1.bin' '#1.bin CBF43926'
verifies '# 1.bin' '# 1.bin CBF43926'
verifies ';1.bin' ';1.bin CBF43926'
verifies ' a' ' a CBF43926' --exact
verifies a ' a CBF43926'
verifies - '- CBF43926'
if has_converters; then
    verifies café.txt 'caf\0351.txt CBF43926'
    verifies '€ – œ' 'e3069283  \0200 \0226 \0234'
fi
verifies sub/a.txt 'SUB\\A.TXT CBF43926'
verifies sub/f 'e3069283 *sub\\f'
verifies 'my file' '"my file"\tCBF43926'
verifies f 'cbf43926  f'
contains 'f matched as CRC-32, hex' "$said"
verifies f 'f E3069283'
contains 'f matched as CRC-32C' "$said"
verifies f 'f E3069283' -a crc32c
verifies f 'f CBF43926' -a crc32c
verifies f 'CRC64 (f) = 995DC9BBDF1939FA'
contains CRC-64/XZ "$said"
verifies f 'CRC64 (f) = 6c40df5f0b497347'
verifies f 'ae8b14860a799888  f'
contains CRC-64/NVME "$said"
verifies f 'iJh5CoYUi64=  f'
contains 'little-endian' "$said"
verifies f '11051210869376104954  f'
verifies f '930766865 9 f'
verifies f '3421780262 9 f'
verifies f '0xE3069283  f'
verifies f '4waSgw  f'
verifies f 'y_Q5Jg==  f'
verifies f 'f  cbf43926  e3069283'
verifies f 'f 376E6E7' -a crc-32/mpeg-2
verifies f 'name,crc32c\nf,4waSgw=='
verifies f 'name\tcrc32c\nf\t4waSgw=='
verifies f 'f,4waSgw=='
verifies f 'f, e3069283'
verifies 'a;b,c' 'sep=;\nSize;ChecksumCRC64NVME;Key\n;;\n9;rosUhgp5mIg=;"a;b,c"'
verifies f 'File name,CRC-32C (decimal)\nf,3808858755,'
if ! $on_windows; then
    verifies 'a "b"' '"name","checksum"\n"a ""b""","e3069283"'
    verifies 'a\new' 'a\\new CBF43926' --exact
    verifies sub/f 'name,size,crc32\nsub\\f,9,cbf43926'
    verifies sub/f '"sub\\f",cbf43926'
fi

if [ "${UTF8PROC:-1}" = 1 ]; then
    verifies "$(printf 'cafe\314\201')" 'CAFÉ CBF43926'
else
    cp nine "$(printf 'cafe\314\201')"
    lines 'e3069283  nine' 'e3069283  café' >list
    refuses 1 'without utf8proc' check --ignore-missing list
fi

cp nine 日本
for encoding in UTF-16LE UTF-16BE; do
    has_converters || break
    echo '日本 CBF43926' | iconv -f UTF-8 -t $encoding >list
    prints '日本: OK' check list
done

# Two blanks mark the format, whatever came before.
echo damaged >'backup 20241225'
lines 'nine CBF43926' 'e3069283  backup 20241225' >list
run 1 check --ignore-missing list
contains 'backup 20241225: FAILED' "$out"

# A "#" line is a comment only if it can't be an entry.
lines 'nine CBF43926' '#gone.bin CBF43926' >list
refuses 1 '#gone.bin: No such file' check list
lines 'name,crc32' 'nine,cbf43926' ';gone,cbf43926' '#gone,bf43926' >list
refuses 1 '2 could not be read' check list
lines '# made on 20241225' 'nine CBF43926' >list
refuses 1 'line 1: this # line reads as an entry' check list
lines '# made on 20241225' '; by hand 20241225' '# e3069283  old' 'e3069283  nine' >list
prints 'nine: OK' check list

echo '930766865 10 nine' >list
refuses 1 '1 FAILED' check list
echo 'e3069283  nine' >good.list
echo 'e3069283  absent' >missing.list
refuses 1 'missing.list: no file was verified' check --ignore-missing good.list missing.list

# The folder is never guessed.
mkdir backup
lines 'nine CBF43926' 'here CBF43926' >backup/list.sfv
cp nine backup/here
refuses 1 'with -C . or -C backup/' check --ignore-missing backup/list.sfv
prints 'nine: OK' check --ignore-missing -C . backup/list.sfv
prints 'here: OK' check --ignore-missing -C backup backup/list.sfv
lines 'e3069283  nine' 'e3069283  here' >backup/list
refuses 1 'with -C backup/' check --ignore-missing backup/list

seq 100000 >data
refuses 1 'data: this is not a list' check data
[ "$(lines "$err" | wc -l)" -le 8 ] || fail "too many messages: $err"
{ cat good.list good.list && seq 7; } >list
refuses 1 '-w shows all' check list
refuses 1 'line 9: ' check --strict -w list
for list in list missing.list data; do
    run 1 check --status $list
    same '' "$out$err"
done
prints '' check --status good.list
same '' "$err"

hotloop sum -a crc32,crc64-xz,crc32c <nine >list
refuses 0 '3 OK' check list <nine
hotloop sum -f cksum <nine >list
prints '-: OK' check list <nine

! $on_windows || exit 0 # where these names can't differ
cp nine r
echo 'CRC-32C (r ) = e3069283' >list
refuses 1 'r : No such file' check list
echo '- CBF43926' >list
sleep 1 | refuses 1 '-: No such file' check list

# The exact name wins, and another spelling counts only if one file has it.
cp nine twin
echo other >TWIN
echo 'e3069283  TWIN' >list
refuses 1 '0 OK, 1 FAILED' check list
lines 'e3069283  nine' 'e3069283  Twin' >list
refuses 1 "could mean 'TWIN' or 'twin'" check --ignore-missing list
