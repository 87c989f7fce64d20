#!/bin/sh
# compiler.sh COMPILER HOTLOOP [LOST-BACKEND...]: it builds everything without a warning, says which
# backends it can't build, and passes the library's tests on the others.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

compiler=$1 expected=$("$2" backends)
shift 2
needs_file "$compiler"
# These compilers bring their own C library, which is too old for Debian's Criterion.
report=$(cmake -S "$source" -B built -DCMAKE_C_COMPILER="$compiler" -DHOTLOOP_TEST_VARIANTS=OFF \
    -DHOTLOOP_TEST_STANDIN=ON -DHOTLOOP_CPU_FEATURES=OFF -DCMAKE_C_FLAGS='-Wall -Werror')
same $# "$(echo "$report" | grep -c 'leaves out' || true)"
for lost; do
    contains "leaves out $lost: GNU 7" "$report"
    expected=$(echo "$expected" | grep -vx "$lost")
done
cmake --build built -j 2 --target hotloop_cli >&2
same "$expected" "$(built/cli/hotloop backends)"
passes_tests built 'kernels/*' 'bounds/*' 'networks/*' 'models/*' 'operations/*' 'batch/*' \
    'scan/*' 'inline_form/*' 'dispatch/*'
