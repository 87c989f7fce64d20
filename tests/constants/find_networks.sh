#!/bin/sh
# find_networks.sh COMPILER: the search finds networks as short as those in use, and all that it prints
# are multiples.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/assert.sh
. "$source/tests/support/assert.sh"
compiler=$1
enter_scratch
$compiler -O2 "$source/tools/find_networks.c" -o find

# finds 'INSTRUCTIONS XORS DEGREE' WIDTH POLY ARGUMENT...
finds() {
    best=$1
    shift
    ./find "$@" | sort -n >found
    same "$best" "$(head -n 1 found | cut -d ' ' -f 1-3)"
    {
        echo '#include "network_check.h"'
        echo '#define SUM ROW_OF_SUM'
        echo 'int main(void) { return 0'
        while read -r _ _ degree step; do
            echo "|| fault_of(&(struct table){$1, 0x$2, $degree, $degree, 0, {$step}})"
        done <found
        echo '; }'
    } | $compiler -xc -I"$source/src" -I"$source/tests/constants" - -o check
    ./check || fail "one of these is wrong: $(cat found)"
}
finds '2 3 16' 16 1021 4
finds '3 5 18' 16 8bb7 5 18
finds '4 8 32' 32 04c11db7 8

! ./find 16 18005 4 2>errors || fail 'it took a polynomial of 17 bits'
contains 'of that width' "$(cat errors)"
