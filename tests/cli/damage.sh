#!/bin/sh
# A property, on seeded random lists in every format, spelling and encoding: a list passes while all
# is whole. It fails once a file is damaged or deleted, with a twin too, or the list is damaged.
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
    # Such a name would read as a comment, an indent or a digest. So it is guarded, as `sum` does.
    case $format:$1:$2 in
    *:sfv:\;* | *:rhash:\;* | *:sfv:'# '* | mixed:sfv:\#*) set -- "$1" "./$2" ;;
    *:sfv:[\ 1cC]* | *:rhash:[\ cC]* | *:tsv:[\ 1cCdD]*) set -- "$1" "./$2" ;;
    esac
    case $1 in
    hex) lines "$(digest -a "$model")  $2" ;;
    binary) lines "$(digest -a "$model") *$2" ;;
    prefixed) lines "0x$(digest -a "$model" | sed 's/^0//')  $2" ;;
    decimal) lines "$(digest -a "$model" -f decimal)  $2" ;;
    url-safe) lines "$(digest -a "$model" -f base64 | tr +/ -_)  $2" ;;
    rhash) lines "$2  $(digest -a crc32)  $(digest)" ;;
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

# expect STATUS MESSAGE OPTION...: of the list, as it is saved.
expect() {
    sed "$ending" list | iconv -c -f "$from" -t "$to" >saved
    status=0 wanted=$1 message=$2
    shift 2
    out=$(hotloop check "$@" saved 2>&1) || status=$?
    case $status:$out in "$wanted":*"$message"*) ;; *) fail "round $round, $picked: $out $(cat list)" ;; esac
}

for round in $(seq "${ROUNDS:-120}"); do
    mkdir "$round"
    cd "$round"
    mkdir sub
    pick hex binary prefixed decimal base64 url-safe unpadded rhash composite tag sfv cksum csv tsv mixed
    format=$picked
    pick crc32c crc32 crc64-nvme crc64-xz
    model=$picked
    pick UTF-8 UTF-8 UTF-16 UTF-16LE UTF-16BE
    encoding=$picked from=UTF-8 to=$picked
    [ "$encoding" != UTF-8 ] || from=LATIN1 to=LATIN1
    [ "$format" != csv ] || echo "name,$model" >list
    pick 1 2 3
    damaged=$picked
    for number in 1 2 3; do
        pick '' '' '#' '# ' ';' ' ' 'sub/' 'deadbeef ' 'cafef00d  ' '12345678 9 ' 'café' 'CRC32 ('
        name=${picked}file$number
        pick '' .txt ' 20241225' ' ' ', x' ') = 1234abcd' ' (1)' ' 4waSgw=='
        # What comes before the digest in these is taken for padding, or for a digest itself.
        case $format:$picked in rhash:' ' | tsv:' ' | unpadded:*2024* | mixed:*abcd) ;; *) name=$name$picked ;; esac
        echo "$round $number" >"$name"
        [ $number != "$damaged" ] || victim=$name
        pick exact exact upper backslashes windows-1252
        [ "$encoding:$picked" = UTF-8:windows-1252 ] || [ "$picked" != windows-1252 ] || picked=exact
        # `sum` writes backslashes as they are in these formats, and blanks in all.
        case $picked:$format:$name in backslashes:cksum:* | backslashes:mixed:* | backslashes:tsv:* | backslashes:*[\ x]) picked=exact ;; esac
        listed=$(spelled "$picked")
        pick hex tag sfv cksum
        [ "$format" != mixed ] && picked=$format
        entry "$picked" "$listed" >>list
        [ $number != "$damaged" ] || victims_format=$picked victims_line=$(wc -l <list)
    done
    pick '' 's/$/\r/'
    ending=$picked
    expect 0 '3 OK'

    cp "./$victim" whole
    echo damage >"$victim"
    expect 1 '2 OK, 1 FAILED' --ignore-missing
    contains "$victim: FAILED" "$out"
    mv whole "./$victim"

    pick deleted twin list
    case $picked in
    deleted) rm "./$victim" ;;
    twin)
        name=$(lines "$victim" | sed s/file/File/)
        mv "./$victim" "./$name"
        entry "$victims_format" "$name" >>list ;;
    list)
        pick 's/$/~/' 's/./&Z/3' 's/.\{4\}/&\x00/' 's/\([0-9]\)\(.*\)$/\1\1\2\2/' 's/.\{3\}$//'
        sed -i "$victims_line$picked" list ;;
    esac
    expect 1 ''
    cd ..
done
