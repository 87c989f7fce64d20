#!/bin/sh
# The ways in which `check` could pass a damaged or missing file by guessing, kind by kind.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

# fresh LINE...: a new folder with the list, and copies of `nine` as a, b and c.
fresh() {
    cd "$(mktemp -d -p "$scratch")"
    for name in a b c; do printf 123456789 >$name; done
    printf '%b\n' "$@" >list
}

# A line has one reading. 3421780262 is cbf43926.
head -c 1004 /dev/zero >zeros
hotloop sum -a crc-16/ibm-3740 -f tag zeros >list
digits=$(sed 's/.* //' list)
printf '\4' | dd of=zeros bs=1 seek=513 conv=notrunc 2>/dev/null
same "$digits" "$(hotloop sum -a crc-16/ibm-3740 -f decimal zeros | cut -d ' ' -f 1)"
refuses 1 '1 FAILED' check list
refuses 1 '1 FAILED' check -a crc-16/ibm-3740 --expect "$digits" zeros
printf 'name,crc-16/ibm-3740\nzeros,%s\n' "$digits" >list
refuses 1 '-f decimal says so' check list
refuses 0 '1 OK' check -f decimal list
printf 'name,crc-16/ibm-3740 (decimal)\nzeros,%s\n' "$digits" | refuses 0 '1 OK' check

# Decimal lists have digests of all lengths, and the shortest may come first.
mkdir many
seq 400 | (cd many && split -l 1)
for model in crc32c crc-24/ble crc-16/arc; do
    hotloop sum -a $model -f decimal -r many | sort -n >list
    refuses 0 '400 OK' check -a $model --exact list
    sed 's/\(.*\)  \(.*\)/\2,\1/' list | refuses 0 '400 OK' check -a $model
done
hotloop sum -f decimal -r many | sort -n >list
rm many/xaa
refuses 0 '1 missing and ignored' check --ignore-missing list

for name in 'frame_00000000_[CBF43926]' '[CBF43926]_00000000' '(00000000) cbf43926' frame_00000000; do
    : >"$name"
    run 1 check --embedded "$name"
done
: >'[00000000]'
cp nine 'deadbeef cbf43926'
refuses 0 '2 OK' check --embedded '[00000000]' 'deadbeef cbf43926'
refuses 1 'more than one CRC' check --exact --embedded 'deadbeef cbf43926'

# A row that can't be read is an error, and the rows after it are still checked.
for row in 'file,b,crc32c,' 'name,path,crc32,checksum' '#,b,crc32c,1.2E+07' ';,b' 'Total,,3 files'; do
    fresh type,path,algorithm,checksum "$row" file,c,crc32c,00000001
    refuses 1 'line 2: ' check list
    contains "If '$row' is a title or a total" "$err"
    same 'c: FAILED' "$out"
done
fresh name,crc32c a,e3069283 ,e3069283
refuses 1 'line 3: the name is empty' check list
fresh a,e3069283 file,crc32
refuses 1 'line 2: ' check list
fresh '#gone,1029327362' a,e3069283
refuses 1 '#gone: No such file' check list
fresh '# by hand, today' name,crc32c '# a note' a,e3069283 name,crc32c b,e3069283
refuses 0 '2 OK' check list

# "#" starts a comment, unless the list has SFV or table lines, or the file exists.
for comment in '#CRC-32C (old) = e3069283' '#commit 267217b' '# date,20241225' '#gone CBF43926' \
    '# name,crc\n# b, c'; do
    fresh "$comment" 'e3069283  a' "$comment"
    refuses 0 '1 OK' check list
done
fresh '#gone CBF43926' '20241225 c CBF43926'
mv c '20241225 c'
refuses 1 '#gone: No such file' check list
fresh '#gone CBF43926' ';A CBF43926'
mv a ';a'
refuses 1 '#gone: No such file' check list
for line in '#1 CBF4392G' '#1' ';1 ' '#A cbf4392~ e306928~'; do
    fresh 'a CBF43926' "$line"
    refuses 0 '1 OK' check list
    touch '#1' ';1' '#a'
    refuses 1 'line 2: ' check list
done

# A file answers for one name, wherever the two lines are.
for twins in 'A:a' 'a :a' '"a":a' 'SUB/c:sub/c' 'sub\\C:sub\\c' 'A:./a' 'SUB/c:sub/C'; do
    for order in cat tac; do
        fresh "e3069283  ${twins%:*}" "e3069283  ${twins#*:}"
        mkdir sub
        mv c sub
        $order list | refuses 1 '1 OK, 0 FAILED, 1 could not' check
        $order list | refuses 0 '1 OK, 0 FAILED, 1 missing' check --ignore-missing
    done
done
fresh 'CRC32 (A) = cbf43926' 'CRC32C (A) = e3069283' 'e3069283  Twin' 'e3069283  twin'
cp a twin
cp a TWIN
refuses 0 '4 OK' check list
fresh 'e3069283  A'
{ yes "; $(repeated x 1000)" | head -n 1500 && echo 'e3069283  a'; } >>list
sed '' list | refuses 1 '1 OK, 0 FAILED, 1 could not' check
sed '$d' list | refuses 0 '1 OK' check
# shellcheck disable=SC3045
sed '' list | (ulimit -f 20 && refuses 1 'no temporary copy' check --ignore-missing)

# With -C, no absolute name is read outside the folder.
fresh
mkdir empty EMPTY
cp a EMPTY
for name in "$PWD/a" "/..$PWD/a" "$PWD/empty/../a" "/../a" "\"$PWD/a\"" "$PWD/A" "$PWD/EMPTY/a" "$PWD/empty/a"; do
    echo "$name CBF43926" >list
    refuses 1 'No such file' check -C empty list
done
refuses 1 'No such file' check -C empty --expect e3069283 "$PWD/a"
mkdir -p "backup$PWD"
mv a "backup$PWD"
mv b backup
lines "e3069283  $PWD/a" "e3069283  $PWD/backup/b" >list
refuses 0 '2 OK' check -C backup --unlisted "$PWD/backup" list
refuses 0 '2 OK' check -C "$PWD/backup/" --unlisted "$PWD" list

# --ignore-missing ignores only what is surely absent.
for line in '\0344\0340.bin CBF43926' '??.bin CBF43926' 'b CBF43926 00000001' 'b 1234abcd 1234abcd CBF43926' \
    'b 4waSgw== CBF43926' 'cbf43926  e3069283  b' 'e3069283  25f9e794323b453885f5181f1b624d0b  b'; do
    fresh 'a CBF43926' "$line"
    mv c да.bin
    run 1 check --ignore-missing list
    rm b да.bin
    refuses 0 '1 missing and ignored' check --ignore-missing list
done
fresh 'a CBF43926' 'да.bin CBF43926'
mv c "$(printf '\344\340.bin')"
refuses 1 'another code page' check --ignore-missing list

# An empty record is damage.
fresh
for records in 'e3069283  a\0\0' '\0e3069283  a\0' 'e3069283  a\0\0\0\0e3069283  b\0'; do
    printf '%b' "$records" >list
    refuses 1 'an empty record' check -z list
    contains '1 line not understood' "$err"
done
printf 'a\0\0' | refuses 1 'an empty record' sum -z -T -

# Lines that match under different models.
fresh 'e3069283  a' 'cbf43926  b'
refuses 0 'b matched as CRC-32, but an earlier line as CRC-32C' check -q list
fresh 'cbf43926  a' '00000000  /dev/null' 'b CBF43926' 'CRC32C (c) = e3069283'
echo 'e3069283  a' >other
run 0 check -q list other
same '' "$err"

# --exact takes all that `sum` writes, and nothing that needs a guess.
fresh
for format in hex base64 decimal tag sfv cksum; do
    hotloop sum -f $format a | refuses 0 '1 OK' check --exact
done
for line in 'cbf43926  a' 'a E3069283' '0xe3069283  a' '4waSgw  a' 'CRC32C (a) = 4waSgw==' 'e3069283  A' \
    ' e3069283  a ' '*a CBF43926' '.\\a CBF43926' '3421780262 9 a' 'ae8b14860a799888  a'; do
    printf '%b\n' "$line" >list
    run 0 check list
    run 1 check --exact list
done
echo 'iJh5CoYUi64=  a' | refuses 1 '1 FAILED' check --exact -a crc64-nvme
echo 'a E3069283' | refuses 0 '1 OK' check --exact -a crc32c
refuses 1 '1 FAILED' check --exact --expect cbf43926 a
refuses 2 'one model' check --exact -a crc32,crc32c list

# Searches end quickly.
fresh "00000000  $(repeated s 28 | sed 's|s|s/|g')nope"
ln -s . s
ln -s . S
contains '1 missing and ignored' "$(timeout 20 hotloop check --ignore-missing list 2>&1)"
fresh
awk 'BEGIN { for (n = 0; n < 8192; n++) { name = ""
    for (bit = 1; bit < 8192; bit *= 2) name = name (int(n / bit) % 2 ? "X" : "x")
    print name } }' >names
head -n 4096 names | xargs touch
sed 's/^/00000000  /' names >list
contains '4096 OK, 0 FAILED, 4096 missing' "$(timeout 20 hotloop check --ignore-missing list 2>&1 >/dev/null)"
truncate -s 8G list
contains 'longer than 64 KiB' "$(printf 'e3069283  a\0' | dd of=list conv=notrunc 2>/dev/null &&
    timeout 20 hotloop check -z list 2>&1)"
