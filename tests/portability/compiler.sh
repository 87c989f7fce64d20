#!/bin/sh
# compiler.sh COMPILER HOTLOOP BACKENDS [LOST-BACKEND...]: it builds those backends and the command without
# a warning, says which it can't build, and passes the library's tests on the others.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

compiler=$1 expected=$("$2" backends) backends=$3
shift 3
[ "$backends" = all ] || expected=$(echo "$expected" | grep -xE "slice4|$(echo "$backends" | tr , '|')")
needs_file "$compiler"
# These compilers bring their own C library, which is too old for Debian's Criterion.
report=$(cmake -S "$source" -B built -DCMAKE_C_COMPILER="$compiler" -DHOTLOOP_TEST_VARIANTS=OFF \
    -DHOTLOOP_TEST_STANDIN=ON -DHOTLOOP_CPU_FEATURES=OFF -DHOTLOOP_BACKENDS="$backends" -DCMAKE_C_FLAGS='-Wall -Werror')
same $# "$(echo "$report" | grep 'leaves out' | grep -vc 'not in HOTLOOP_BACKENDS' || true)"
for lost; do
    contains "leaves out $lost: GNU 7" "$report"
    expected=$(echo "$expected" | grep -vx "$lost")
done
cmake --build built -j 2 --target hotloop_cli >&2
same "$expected" "$(built/cli/hotloop backends)"
passes_tests built 'kernels/*' 'bounds/*' 'networks/*' 'models/*' 'operations/*' 'batch/*' \
    'scan/*' 'inline_form/*' 'dispatch/*'
