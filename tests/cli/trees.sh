#!/bin/sh
# Choosing files, finding those that no list names, and adding them.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

mkdir -p tree/.git tree/sub/logs
for name in a b.tmp .git/c sub/d sub/logs/e; do cp nine "tree/$name"; done
listed() {
    printf 'e3069283  %s\n' "$@"
}
prints "$(listed tree/a tree/sub/d)" sum -r tree --exclude '*.tmp' --exclude '.g*' --exclude sub/logs/
prints "$(listed ./.git/c ./a ./b.tmp)" sum -C tree -r . --exclude ./sub
prints "$(listed ./a)" sum -C tree ./a ./.git/c sub/logs/e --exclude '.g*' --exclude logs
printf 'a\r\n\r\nsub/d' >names
prints "$(listed b.tmp a sub/d)" sum -C tree --files-from names b.tmp
same "$(listed a sub/d | tr '\n' @)" "$(printf 'a\0sub/d\0' | hotloop sum -z -C tree -T - | tr '\0' @)"
prints '' sum --files-from empty
refuses 1 'absent: No such file' sum --files-from absent nine

hotloop sum -C tree -r . >list
refuses 0 '5 OK' check -C tree --unlisted . list
hotloop sum -r tree >list
cp list tree/list
refuses 0 '5 OK' check --unlisted ./tree/../tree/ tree/list
cp nine tree/sub/new
run 1 check -q --unlisted tree list
same "$(lines 'tree/list: UNLISTED' 'tree/sub/new: UNLISTED')" "$out"
refuses 0 '5 OK' check --unlisted tree --exclude list --exclude new list
refuses 1 'absent: No such file' check --unlisted absent list
rm tree/list

# updates OPTION...: the list comes out as if it had been made at once.
updates() {
    hotloop sum "$@" nine tree/a >list
    refuses 0 '2 added' sum --update list -r empty tree/sub/d ./nine tree/a empty
    hotloop sum "$@" nine tree/a empty tree/sub/d | cmp - list
}
for format in hex base64 decimal tag sfv cksum; do
    updates -f $format
done
updates -a crc32
updates -a crc64-xz -f base64
updates -a crc32,crc-16/modbus
updates -z
run 0 sum -z --update new.list nine empty
hotloop sum -z nine empty | cmp - new.list
rm new.list

# becomes BEFORE AFTER ENCODING
becomes() {
    printf '%b' "$1" | iconv -f UTF-8 -t "$3" >list
    run 0 sum --update list nine 'é,😀'
    printf '%b' "$2" | iconv -f UTF-8 -t "$3" | cmp - list
}
cp nine 'é,😀'
! has_converters || becomes '; note\r\nE3069283  nine' '; note\r\nE3069283  nine\r\nE3069283  é,😀\r\n' UTF-16
becomes 'crc32,size,name\ny/Q5Jg==,9,nine\n' 'crc32,size,name\ny/Q5Jg==,9,nine\ny/Q5Jg==,,"é,😀"\n' UTF-8

refuses 0 '4 added' sum --update tree/sub/all.sfv -r tree/sub tree/a
same "$(printf '%s CBF43926\n' d logs/e new ../a)" "$(cat tree/sub/all.sfv)"
refuses 0 '0 added' sum --update tree/sub/all.sfv -r tree/sub
refuses 0 '4 OK' check --unlisted tree/sub tree/sub/all.sfv

# keeps STATUS CAUSE ARGUMENT...: the list stays as it was.
keeps() {
    cp list before
    refuses "$@"
    cmp list before
}
hotloop sum nine >list
keeps 2 'not in the format tag' sum --update list -f tag empty
keeps 2 'not standard input' sum --update list -
keeps 1 'absent: No such file' sum --update list absent
echo 'torn li' >>list
keeps 1 'line 2' sum --update list empty
hotloop sum --s3-parts 8M nine >list
keeps 2 '--s3-parts must give' sum --update list empty

! $on_windows || exit 0
hotloop sum nine >list
chmod 640 list
ln -s list link
run 0 sum --update link empty
same '640 2 list' "$(stat -c %a list) $(wc -l <list) $(readlink link)"
ln tree/sub/d tree/sub/hard
refuses 1 '1 unlisted' check --unlisted tree/sub tree/sub/all.sfv

mkdir -p links/sub
cp nine links/sub/a
ln -s ../nine links/file
ln -s ../tree/sub/logs links/folder
ln -s .. links/sub/up
ln -s self links/self
prints "$(listed links/sub/a)" sum -r links
contains '4 symbolic links were skipped; -L follows' "$err"
lines "$out" >list
refuses 0 '4 symbolic links' check -q --unlisted links list
refuses 1 '2 unlisted' check -L --unlisted links list
prints "$(listed links/file links/folder/e links/sub/a)" sum -r -L links
contains '2 symbolic links were skipped; following would loop' "$err"
ln -s nowhere links/broken
refuses 1 'links/broken: No such file' sum -r -L links
