#!/bin/sh
# What `check` accepts, and what it reports.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

mkdir names
cd names
count=0
for name in plain 'two words' ' leading' 'trailing ' ';semi' '#hash' '*star' 'back\slash' 'a\nb' \
    "$(lines new line)" "$(printf 'c\rr')" "$(printf 'tab\tbed')" "$(printf 'bad\377\376')" \
    deadbeef 'cafef00d  x' 'y 1234ABCD' 'f (1) = 2' 'CRC32 (plain) =' star leading trailing -dash; do
    if $on_windows; then
        case $name in *[\\*]* | *[![:print:]]* | *' ') continue ;; esac
    fi
    count=$((count + 1))
    echo "$count" >"./$name"
done
for format in hex base64 decimal tag sfv cksum; do
    hotloop sum -f "$format" -z -- * >../zero.list
    refuses 0 "$count OK" check ../zero.list -C .
    hotloop sum -f "$format" -- * >"../$format.list"
    run 0 check <"../$format.list"
    same "hotloop: $count OK, 0 FAILED" "$err"
    same "$count" "$(lines "$out" | sort -u | grep -ac ': OK$')"
done
cd ..

# cksum's lines hold line ends as they are, and a name's first line may be another file's name.
if ! $on_windows; then
    mkdir ends
    for name in a 'a\nb' 'a\r' 'a\r\nb' '\nb' 'a\n\n' 'a\rb' 'c\n# d'; do
        name=$(printf '%b.' "$name")
        cp nine "ends/${name%.}"
    done
    cd ends
    cksum -- * >../ends.list
    run 0 check -f cksum --exact ../ends.list
    same 8 "$(lines "$out" | sort -u | grep -c ': OK$')"
    # Without those options, blank lines and comments are what they seem.
    rm "$(printf 'c\n# d')" a[[:space:]][[:space:]]
    cksum -- * >../ends.list
    refuses 0 '6 OK' check ../ends.list
    { cksum a && echo 'a bad line'; } | refuses 1 'line 1: its ending or the next line is bad' check --ignore-missing
    cd ..
fi

custom='width=13 poly=0x1abd init=5 refin=true refout=false xorout=1'
for model in crc64-nvme crc-3/gsm crc-24/ble crc-40/gsm pg-legacy "$custom" crc-8 modbus crc32 crc-7; do
    hotloop sum -a "$model" -f tag nine >>mixed
    { hotloop sum -a "$model" nine && hotloop sum -a "$model" -f base64 empty; } >list
    prints "$(lines 'nine: OK' 'empty: OK')" check -a "$model" list
done
refuses 0 '10 OK' check mixed

# Each of these is the clean list as people save it.
cp nine 'né 😀'
clean=$(lines 'nine: OK' 'né 😀: OK')
saved() {
    cat >saved.list
    prints "$clean" check saved.list
}
for format in hex base64 tag sfv; do
    hotloop sum -f "$format" nine 'né 😀' >list
    sed 's/$/\r/' list | saved
    tr '\n' '\r' <list | saved
    sed 's/^/\xef\xbb\xbf/' list | saved
    if has_converters; then
        { printf '\377\376' && sed 's/$/\r/' list | iconv -f UTF-8 -t UTF-16LE; } | saved
        { printf '\376\377' && iconv -f UTF-8 -t UTF-16BE list; } | saved
        iconv -f UTF-8 -t UTF-16LE list | saved
    fi
    { cat list && printf '\032'; } | saved
    sed 's/^/\n; comment\n  # comment\n \t\n/' list | saved
    sed 's/^/  /; s/$/ \t/' list | saved
    printf %s "$(cat list)" | saved
done
printf 'E3069283\tnine\ne3069283\t"né 😀" \n' | saved
printf 'e3069283 *nine\ne3069283 né 😀 \n' | saved
printf '*nine CBF43926\nné 😀 \t\tCBF43926\n' | saved
printf 'crc32c(nine)=E3069283\nCRC32  (né 😀)\t=  cbf43926\n' | saved

mkdir -p album/disc
cp nine album/disc/track
cp nine album/12345678
lines '12345678 CBF43926' 'disc\track CBF43926' >album/all.sfv
track=disc/track
! $on_windows || track='disc\track'
prints "$(lines '12345678: OK' "$track: OK")" check album/all.sfv

lines 'e3069283  nine' '00000001  empty' 'e3069283  absent' '00000000  empty' >list
run 1 check list
same "$(lines 'nine: OK' 'empty: FAILED' 'absent: FAILED open or read' 'empty: OK')" "$out"
contains '2 OK, 1 FAILED, 1 could not be read' "$err"
run 1 check --quiet --ignore-missing list
same 'empty: FAILED' "$out"
sed -i 2d list
prints '' check --quiet --ignore-missing list
same '' "$err"

# bad CAUSE LINE: a good line doesn't hide it.
bad() {
    { lines 'e3069283  nine' '' && printf '%b\n' "$2" && lines '00000000  empty'; } >list
    refuses 1 "$1" check --ignore-missing list
    contains 'list: line 3: ' "$err"
    same "$(lines 'nine: OK' 'empty: OK')" "$out"
}
bad 'with a valid checksum' 'hello there'
bad 'with a valid checksum' 'e306928g  nine'
bad '4 digits where 8' '29b1  absent'
bad 'no file name' '\\ cbf43926'
bad 'no file name' 'e3069283'
bad 'MD5 is not a CRC' 'MD5 (nine) = 25f9e794'
bad 'not a CRC, but likely MD5' "$(md5sum nine)"
bad 'not a CRC, but a hash such as SHA-2' "$(sha256sum nine)"
bad "unknown model 'CRC33'" 'CRC33 (nine) = 25f9e794'
bad 'not 8 hexadecimal digits' 'CRC-32C (nine) = e306928300'
bad 'not text' 'e3069283  nine\0000.txt'

echo 'cbf43926  nine' >list
refuses 1 'pass -a crc32' check -a crc32c list
echo 'e3069283  nine' >list
refuses 1 'pass -a crc32c' check -a crc32 list
echo 'ae8b14860a799888  nine' >wide
refuses 1 'a 64-bit checksum' check -a crc32 wide
echo '29b1  nine' >narrow
refuses 1 '4 digits where 8' check narrow
refuses 1 'no checksums found' check list empty
refuses 1 'absent: No such file' check list absent
refuses 1 'Is a directory' check album
head -c 70000 /dev/zero >zeros
refuses 1 'line 1: longer than 64 KiB' check zeros
{ echo 'e3069283  nine' && repeated x 70000 && lines '' '00000000  empty'; } >list
refuses 1 '1 OK, 0 FAILED, 1 line not understood' check list
echo 'e3069283  absent' >list
refuses 1 'no file was verified' check --ignore-missing list
echo 'e3069283  -' >list
prints '-: OK' check list <nine
refuses 1 'the list itself' check <list
