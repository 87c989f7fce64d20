#!/bin/sh
# expect_failure.sh PATTERN COMMAND...: the command must fail, and for the reason in PATTERN.
pattern=$1
shift
# shellcheck disable=SC3045
ulimit -c 0
output=$("$@" 2>&1)
status=$?
[ $status != 77 ] || { echo "$output" && exit 77; }
if [ $status = 0 ]; then
    echo "it passed: $output"
    exit 1
fi
echo "$output"
echo "$output" | grep -q "$pattern"
