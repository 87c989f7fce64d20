#!/bin/sh
# The lists in lists_1_0 were written by version 1.0. They read back whole, and are what `sum` writes.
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
    list=$here/lists_1_0/$1 options=$2
    shift 2
    # shellcheck disable=SC2086
    refuses 0 "$count OK, 0 FAILED" check $options <"$list"
    hotloop sum "$@" -- * | cmp - "$list"
}
for format in hex base64 tag sfv cksum; do
    reads $format '' -f $format
done
reads nvme '-a crc64-nvme' -a crc64-nvme -f base64
reads narrow '-a crc-5/usb' -a crc-5/usb
reads legacy '' -a pg-legacy -f tag
reads custom '' -f tag -a 'width=13 poly=0x1abd init=5 refin=true refout=false xorout=1'
reads composite '' -a crc32 --s3-parts 8M
