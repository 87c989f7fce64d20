# shellcheck shell=sh
# Each test takes the build folder, and the static library that is inside the stand-ins.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
project=$here/../..
# shellcheck source=tests/support/assert.sh
. "$project/tests/support/assert.sh"
enter_scratch
built=$1/compat
export PRELOAD="$built/libhotloop-preload.so" STAND_IN="$built/libcrc32c.so.1"

# agree SUITE: that part of compare.c passes.
agree() {
    report=$("$built/tests/test_compat" --filter "$1/*" 2>&1) || fail "$report"
    case $report in *'Tested: 0'*) fail "there is no suite $1" ;; esac
}
