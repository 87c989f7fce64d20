#!/bin/sh
# A list's text and the options decide what a line says and where its file is.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

# fresh LIST LINE...: a new folder with the list, and `nine` as a, b and 20240101, and in backup.
fresh() {
    cd "$(mktemp -d -p "$scratch")"
    mkdir backup
    for name in a b 20240101; do
        printf 123456789 | tee $name >backup/$name
    done
    list=$1
    shift
    printf '%b\n' "$@" >"$list"
}

# Two readings are an error that names both, whichever files are there. -f chooses.
# ambiguous LINE GOOD-FORMAT OTHER-FORMAT
ambiguous() {
    fresh list "$1"
    refuses 1 "'20240101' with the CRC cbf43926 (-f $2)" check list
    contains "'cbf43926' with the CRC 20240101 (-f $3)" "$err"
    same '' "$out"
    refuses 1 'it could mean' sum --update list a
    prints '20240101: OK' check -f "$2" list
    refuses 1 "'20240101' is there; if the line means that, pass -f $2" check --ignore-missing -f "$3" list
    refuses 0 '1 added' sum --update list -f "$2" a
    refuses 0 '2 OK' check list
}
ambiguous '20240101 cbf43926' sfv hex
ambiguous '20240101,cbf43926' name,crc crc,name
ambiguous 'cbf43926;20240101' crc,name name,crc
refuses 2 'is for reading a list' sum -f name,crc a

# A header, the ending or another line settles it, before or after.
for pair in '20240101 cbf43926:a cbf43926' 'cbf43926 20240101:cbf43926 a' '20240101,cbf43926:a,cbf43926' \
    'cbf43926|20240101:cbf43926|b' '20240101\tcbf43926:a\tcbf43926' 'cbf43926\t20240101:cbf43926\ta'; do
    fresh list "${pair%:*}" "${pair#*:}"
    refuses 0 '2 OK' check list
    tac list | refuses 0 '2 OK' check
    echo rot >./20240101
    refuses 1 '1 OK, 1 FAILED' check --ignore-missing list
done
fresh list.SFV '20240101 cbf43926'
prints '20240101: OK' check list.SFV
fresh list.sfv 'crc32,name' 'cbf43926,20240101'
prints '20240101: OK' check list.sfv

# A table's columns are never swapped for one row, even if its digest is short.
fresh list 'a,cbf43926' '20240101,1234'
refuses 1 '1 OK, 1 FAILED' check --ignore-missing list
fresh list 'a\t3421780262' '20240101\t34217802'
refuses 1 '1 OK, 1 FAILED' check --ignore-missing list

# What `sum` writes is never ambiguous, even alone or among other formats.
fresh list
for name in 20240101 deadbeef 'cafef00d  x' '4waSgw==  x' '12345678 9 x' 'x 20241225' 'y 1234ABCD' 'x,cbf43926' \
    '12  x' '1 2'; do
    for content in 123456789 ''; do
        printf %s "$content" >"$name"
        for format in hex base64 decimal tag sfv cksum; do
            hotloop sum -f $format "$name" >one
            run 0 check one
            same "$name: OK" "${out#./}"
        done
    done
done
printf 34 >digits
lines 'e3069283  a' "$(hotloop sum -f sfv 20240101)" '00000000  x 20241225' '12345678 2 digits' >list
run 1 check list
same "$(lines 'a: OK' '20240101: OK' 'x 20241225: OK' 'digits: FAILED')" "$out"

# Tabs make both SFV and a table, whose names are in different folders.
fresh backup/list 'a\tcbf43926' 'b\tcbf43926'
echo rot >backup/b
refuses 1 "'a' beside the list with the CRC cbf43926 (-f sfv) or 'a' here with" check backup/list
refuses 1 '1 OK, 1 FAILED' check -f sfv backup/list
refuses 0 '2 OK' check -f name,crc backup/list
refuses 1 '1 OK, 1 FAILED' check -C backup backup/list
(cd backup && refuses 1 '1 OK, 1 FAILED' check "$PWD/list")
cp backup/list backup/list.sfv
refuses 1 '1 OK, 1 FAILED' check backup/list.sfv
sed -i '1i ; name\tcrc32' backup/list.sfv
refuses 1 '1 OK, 1 FAILED' check backup/list.sfv
sed -i '1i name\tcrc32' backup/list
rm a b
refuses 1 "it is in the list's folder" check --ignore-missing backup/list

# An update adds rows to what may be a table.
for header in '' 'name\tcrc32'; do
    fresh list "$header" 'a\tcbf43926'
    run 0 sum --update list backup/b
    same "$(printf 'backup/b\tcbf43926')" "$(tail -n 1 list)"
done
fresh backup/list 'name\tcrc32' 'a\tcbf43926'
run 0 sum --update backup/list b
same "$(printf 'b\tcbf43926')" "$(tail -n 1 backup/list)"

# A list has one folder.
fresh backup/list 'a CBF43926' 'CRC32 (b) = cbf43926'
echo rot >backup/b
refuses 1 'say where all are, with -C . or -C backup/' check backup/list
tac backup/list >backup/reversed
refuses 1 'say where all are' check backup/reversed
refuses 0 '2 OK' check -C . backup/list
mv backup/list backup/list.sfv
refuses 1 '1 OK, 1 FAILED' check backup/list.sfv
run 0 sum --update backup/new.sfv -f tag b
prints '../b: OK' check backup/new.sfv

# With -C, no name leaves the folder by "..".
fresh list
mkdir backup/sub other
ln -s ../other backup/link
for name in ../a ./../a sub/../../a SUB/../../a nowhere/../../a ../backup/a link/../a LINK/../a '..\\a' ../gone; do
    printf 'b CBF43926\n%b CBF43926\n' "$name" >list
    refuses 1 'leads out of the folder of -C' check --ignore-missing -C backup list
done
refuses 1 'leads out of the folder of -C' check -C backup --expect cbf43926 ../a
cp a backup/..a
lines 'sub/../a CBF43926' '..a CBF43926' >list
refuses 0 '2 OK' check -C backup/ list

# Of two columns with names, the one with paths is taken.
for table in 'Filename,CRC32,Full Path\na,cbf43926,backup/a' 'Full Path,Name,CRC32\nbackup/a,a,cbf43926' \
    'name,path,crc32\nReport,backup/a,cbf43926' 'Name,Path,FullName,CRC32\na,backup,backup/a,cbf43926' \
    'name,key,crc32\na,backup/a,cbf43926' 'key,name,crc32\nbackup/a,a,cbf43926' \
    'Name,Directory,CRC32\na,backup,cbf43926' 'Filename,CRC32,Full Path\nbackup/a,cbf43926,'; do
    fresh list "$table"
    prints 'backup/a: OK' check list
    run 0 sum --update list backup/b
    refuses 0 '2 OK' check list
    echo rot >backup/a
    refuses 1 '1 OK, 1 FAILED' check list
done

# A second header can't switch the model or the columns.
fresh list name,crc32c a,e3069283 name,crc32 b,cbf43926
refuses 1 'line 3: ' check list
same "$(lines 'a: OK' 'b: FAILED')" "$out"
fresh list Name,Note,CRC32 a,,cbf43926 Name,Folder,CRC32 b,backup,cbf43926
refuses 1 'line 3: ' check list

# A name that `sum` could have written is as it stands. The other way can only add a failure.
for line in 'e3069283  a ' 'e3069283   a' 'a  CBF43926' '"a" CBF43926' 'backup\\a,cbf43926'; do
    fresh list 'CRC32 (b) = cbf43926' "$line"
    refuses 1 "a' is there; if the line means that, write it so" check --ignore-missing list
done
fresh list ' a CBF43926'
prints 'a: OK' check list
echo rot >' a'
refuses 1 "' a' is there; if the line means that, pass --exact" check list
refuses 1 '1 FAILED' check --exact list
