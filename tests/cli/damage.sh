#!/bin/sh
# A property, on seeded random lists in every format, spelling and encoding: a list passes while its
# files are whole, and fails for the one that is damaged, with --ignore-missing too.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

state=${SEED:-1}
# pick WORD...: sets $picked.
pick() {
    state=$(((state * 1103515245 + 12345) % 2147483648))
    shift $((state / 65536 % $#))
    picked=$1
}

# Prints $name as another system might have listed it.
spelled() {
    case $1 in
    exact) printf %s "$name" ;;
    upper) printf %s "$name" | tr '[:lower:]' '[:upper:]' ;;
    backslashes) printf %s "$name" | tr / '\134' ;;
    windows-1252) printf %s "$name" | iconv -f UTF-8 -t WINDOWS-1252 ;;
    esac
}

digest() {
    hotloop sum "$@" <"$name" | cut -d ' ' -f 1
}

# entry FORMAT LISTED-NAME
entry() {
    case $1 in
    hex) lines "$(digest -a "$model")  $2" ;;
    binary) lines "$(digest -a "$model") *$2" ;;
    prefixed) lines "0x$(digest -a "$model" | sed 's/^0//')  $2" ;;
    base64) lines "$(digest -a "$model" -f base64)  $2" ;;
    unpadded) lines "$(digest -a "$model" -f base64 | tr -d =)  $2" ;;
    composite) lines "$(digest --s3-parts 5M)  $2" ;;
    tag) lines "$model ($2) = $(digest -a "$model")" ;;
    sfv) lines "$2 $(digest -a crc32 | sed 's/^0//' | tr a-f A-F)" ;;
    cksum) lines "$(cksum <"$name") $2" ;;
    csv) lines "\"$2\",$(digest -a "$model" -f base64)" ;;
    tsv) lines "$2	$(digest -a "$model" -f base64)" ;;
    esac
}

for round in $(seq 120); do
    mkdir "$round"
    cd "$round"
    mkdir sub
    pick hex binary prefixed base64 unpadded composite tag sfv cksum csv tsv mixed
    format=$picked
    pick crc32c crc32 crc64-nvme crc64-xz
    model=$picked
    pick UTF-8 UTF-8 UTF-16 UTF-16LE UTF-16BE
    encoding=$picked
    [ "$format" != csv ] || echo "name,$model" >list
    pick 1 2 3
    damaged=$picked
    for number in 1 2 3; do
        pick '' '' '#' '# ' ';' ' ' 'sub/' 'deadbeef ' 'cafef00d  ' '12345678 9 ' 'café' 'CRC32 ('
        name=${picked}file$number
        pick '' .txt ' 20241225' ' ' ', x' ') = 1234abcd' ' (1)' ' 4waSgw=='
        name=$name$picked
        echo "$round $number" >"$name"
        [ $number != "$damaged" ] || victim=$name
        pick exact exact upper backslashes windows-1252
        [ "$encoding:$picked" = UTF-8:windows-1252 ] || [ "$picked" != windows-1252 ] || picked=exact
        listed=$(spelled "$picked")
        pick hex tag sfv cksum
        [ "$format" != mixed ] && picked=$format
        entry "$picked" "$listed" >>list
    done
    pick '' 's/$/\r/'
    sed -i "$picked" list
    [ "$encoding" = UTF-8 ] || { iconv -f UTF-8 -t "$encoding" list >saved && mv saved list; }

    (refuses 0 '3 OK' check list) || fail "round $round: $(cat list)"
    echo damage >"$victim"
    (refuses 1 '2 OK, 1 FAILED' check --ignore-missing list && contains "$victim: FAILED" "$out") ||
        fail "round $round: $(cat list)"
    cd ..
done
