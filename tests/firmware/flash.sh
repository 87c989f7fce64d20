#!/bin/sh
# flash.sh TOOL-PREFIX LIMIT PROGRAM EMULATOR...: it is right, and its code and data fit in that many
# bytes.
set -eu
# shellcheck source=tests/support/assert.sh
. "$(dirname "$0")/../support/assert.sh"
prefix=$1 limit=$2 program=$3
shift 3

"$@" "$program"
flash=$("${prefix}size" "$program" | awk 'NR == 2 { print $1 + $2 }')
echo "$flash bytes of flash"
[ "$flash" -le "$limit" ] || fail "the limit is $limit"
same '' "$("${prefix}nm" "$program" | grep -E 'crc32c|braid_tables|shorten|hotloop_constants' || true)"
