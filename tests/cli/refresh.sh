#!/bin/sh
# sum --update --refresh
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

# a is edited, b deleted and c rots unnamed. The list must be that of a whole c.
for options in '-f hex' '-a crc32' '-f base64 -a crc64-xz' '-f decimal' '-f tag' '-f sfv' '-f cksum' \
    '-a crc32,crc-16/arc' '-z'; do
    # shellcheck disable=SC2086
    set -- $options
    echo 1 >a && echo 22 >b && echo 333 >c
    hotloop sum "$@" a b c >list
    printf 1 >a && rm b
    hotloop sum "$@" a c nine >expected
    refuses 0 '1 added' sum --update list --refresh ./a b nine
    cmp list expected
    echo rot >c
    refuses 0 '0 changed, 0 dropped' sum --update list --refresh a
    cmp list expected
done

# becomes BEFORE AFTER [ENCODING]: as `nine` and `gone` are refreshed, and `empty` is added.
becomes() {
    printf '%b' "$1" | iconv -f UTF-8 -t "${3:-UTF-8}" >list
    run 0 sum --update list --refresh nine gone empty
    printf '%b' "$2" | iconv -f UTF-8 -t "${3:-UTF-8}" | cmp - list
}
becomes '\0357\0273\0277gone 1234ABCD\r\n; é\n\n  NINE \t1234ABCD \r\nlost 1234ABCD\r\n\0032' \
    '\0357\0273\0277; é\n\n  NINE \tCBF43926 \r\nlost 1234ABCD\r\nempty 00000000\r\n\0032'
becomes 'name;crc32;note\r\n"nine";1234abcd;é\r\ngone;1234abcd;' \
    'name;crc32;note\r\n"nine";cbf43926;é\r\nempty;00000000;\r\n' UTF-16
becomes '1234abcd  nine\00001234abcd  gone' 'e3069283  nine\000000000000  empty\0000'
becomes 'crc32 (nine)=AAAAAA==\n1234abcd  gone\n' 'crc32 (nine)=y/Q5Jg==\n00000000  empty\n'

mkdir -p tree/sub tree/old
for name in a b.tmp c sub/d old/e; do cp nine "tree/$name"; done
cp nine other
hotloop sum -r tree other >list
rm -r tree/b.tmp tree/c tree/old other
: >tree/sub/d
refuses 0 '1 changed, 2 dropped' sum --update list --refresh -r tree --exclude '*.tmp'
same "$(lines 'e3069283  tree/a' 'e3069283  tree/b.tmp' '00000000  tree/sub/d' 'e3069283  other')" "$(cat list)"

cp list before
refuses 0 "tree/a is listed already, and wasn't reread" sum --update list tree/a
refuses 1 'absent: No such file' sum --update list --refresh absent
ln -s nowhere other
refuses 1 'other: No such file' sum --update list --refresh other
refuses 2 'needs --update' sum --refresh nine
cmp list before
echo 'nine  cbf43926  1234abcd' >list
refuses 1 'several digests' sum --update list --refresh nine
mkfifo pipe
refuses 1 'not a regular file' sum --update pipe nine

# keeps STATUS CAUSE OPTION...: of a refresh that leaves the list as it was.
keeps() {
    cp "$list" before
    code=$1 cause=$2
    shift 2
    refuses "$code" "$cause" sum --update "$list" --refresh "$@"
    cmp "$list" before
}

# A disk that isn't mounted is no deletion, in whatever way its folder is empty.
list=list
mkdir -p disk/data/sub
cp nine disk/data/a
cp nine disk/data/sub/b
hotloop sum -r disk >list
mv disk/data away
for state in missing empty with_folders; do
    for folder in disk disk/data ./disk/data/ "$PWD/disk/data"; do
        keeps 1 "$folder is missing or holds no file" -r "$folder"
    done
    case $state in missing) mkdir disk/data ;; empty) mkdir disk/data/sub ;; esac
done
list=disk/list
cp list $list
keeps 1 'holds no file' -r disk
list=list
mv disk/list disk/new
hotloop sum disk/new >>list
keeps 1 'disk/data is missing or holds no file' -r disk disk/data
refuses 0 '1 dropped' sum --update list --refresh -r disk/data/a
refuses 0 '1 dropped' sum --update list --refresh -r disk
keeps 0 '0 dropped' -r disk disk/data

# Nor is a refresh from the wrong folder, even if that has files too.
mkdir -p right/data data
cp nine right/data/a
cp nine data/other
list=right/list
hotloop sum -C right -r data >$list
keeps 1 "data/a: it is in the list's folder" -r data
hotloop sum -C right/data ../data/a >$list
keeps 1 'leads out of the folder of -C' -C right/data -r .
hotloop sum -C right/data a >$list
keeps 1 'leads out of the folder of -C' -C right/data ../../nine

# --exclude goes by the names of the walk, whatever the list calls the files.
mkdir -p walk/off
cp nine walk/a
cp nine walk/off/b
for list in walk/list.sfv right/list.sfv; do
    run 0 sum --update $list -r walk --exclude '*.sfv'
done
rm -r walk/off
for list in walk/list.sfv right/list.sfv; do
    keeps 0 '0 dropped' -r walk --exclude walk/off --exclude '*.sfv'
    keeps 0 '0 dropped' -r ./walk --exclude ./walk/off/b --exclude '*.sfv'
    refuses 0 '1 dropped' sum --update $list --refresh -r walk --exclude '*.sfv'
done

cp nine 'x '
hotloop sum nine 'x ' >list
mv 'x ' x
refuses 0 '1 dropped' sum --update list --refresh 'x '

seq 3000 | sed 's/^/; /' >list
echo '1234abcd  nine' >>list
cp list before
(ulimit -f 8 && refuses 1 'File too large' sum --update list --refresh nine)
cmp list before
