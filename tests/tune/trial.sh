#!/bin/sh
# trial.sh COMPILER [EMULATOR...]: scripts/tune builds every candidate, finds that they agree, and prints
# a line that compiles. Its times mean nothing here.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/assert.sh
. "$source/tests/support/assert.sh"
needs python3
enter_scratch
export CC="$1 -DHOTLOOP_NO_AVX512 -DHOTLOOP_NO_VPCLMUL512 -DHOTLOOP_NO_PCLMUL" # to save time
shift
export EMULATOR="$*"

report=$("$source/scripts/tune" --trial)
name=$(echo "$report" | sed -n '1s|^Raced for [^/]*/\([^.]*\)\..*|\1|p')
same 2 "$(echo "$report" | grep -c "^    TUNING(x, $name, ")"
contains ', MEASURED, ' "$(echo "$report" | grep -A 1 '^This core')"
contains 'CRC-32C: (' "$report"

message=$("$source/scripts/tune" --trial pclmul/nonesuch 2>&1) && fail 'it took an unknown tuning'
contains 'pclmul/nonesuch is not in' "$message"
