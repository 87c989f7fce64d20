#!/bin/sh
# Each folder of lists was written by that version. They read back whole, and are what `sum` writes.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/../cli/common.sh"

mkdir names
cd names
count=0
for name in plain 'two words' ' leading' 'trailing ' ';semi' '#hash' '*star' 'back\slash' 'né 😀' \
    "$(lines new line)" deadbeef 'cafef00d  x' 'y 1234ABCD' 'f (1) = 2'; do
    count=$((count + 1))
    echo "$count" >"./$name"
done

# reads LIST CHECK-OPTIONS SUM-OPTION...
reads() {
    list=$here/lists_$version/$1 options=$2
    shift 2
    # shellcheck disable=SC2086
    refuses 0 "$count OK, 0 FAILED" check $options <"$list"
    # Today's SFV guards a name that starts like a digest.
    hotloop sum "$@" -- * | sed 's|\./cafef00d|cafef00d|' | cmp - "$list"
}
version=1_0
for format in hex base64 tag sfv cksum; do
    reads $format '' -f $format
done
reads nvme '-a crc64-nvme' -a crc64-nvme -f base64
reads narrow '-a crc-5/usb' -a crc-5/usb
reads legacy '' -a pg-legacy -f tag
reads custom '' -f tag -a 'width=13 poly=0x1abd init=5 refin=true refout=false xorout=1'
reads composite '' -a crc32 --s3-parts 8M

version=1_1
for format in hex base64 tag sfv cksum; do
    reads zero_$format '' -z -f $format
done
reads auto '' --s3-parts auto
count=$((2 * count))
reads several '' -a crc32,crc64-nvme
count=$((count / 2))

# These were begun by other tools, and updated. A table can't hold the name with a line end.
refuses 0 "$count OK, 0 FAILED" check <"$here/lists_1_1/updated_crlf"
for list in comma semicolon headless; do
    refuses 0 "$((count - 1)) OK, 0 FAILED" check <"$here/lists_1_1/updated_$list"
done
! has_converters || refuses 0 "$count OK, 0 FAILED" check <"$here/lists_1_1/updated_utf16"

version=1_2
reads decimal '' -f decimal
reads zero_decimal '' -z -f decimal
reads narrow_decimal '-a crc-16/arc' -a crc-16/arc -f decimal
reads wide_decimal '' -a crc64-xz -f decimal
for format in hex base64 tag sfv cksum; do
    reads $format '' -f $format
done
for list in refreshed_hex refreshed_sfv refreshed_cksum; do
    refuses 0 "$count OK, 0 FAILED" check <"$here/lists_1_2/$list"
done
refuses 0 "$((count - 1)) OK, 0 FAILED" check <"$here/lists_1_2/updated_tabs"
cp plain '=1+1'
for list in updated_formula updated_two_names; do
    refuses 0 "$count OK, 0 FAILED" check <"$here/lists_1_2/$list"
done
mkdir ../sums
cp "$here/lists_1_2/updated_elsewhere" ../sums/list.sfv
refuses 0 "$count OK, 0 FAILED" check ../sums/list.sfv
