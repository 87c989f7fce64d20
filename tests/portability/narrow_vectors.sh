#!/bin/sh
# narrow_vectors.sh COMPILER: the avx512 backend is for CPUs that 512-bit code slows, so not even
# the compiler's vectorizer may use any in it. machine_code/instructions.sh checks GCC.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

needs "$1"
"$1" -O3 -I"$source/include" -I"$source/src" -S "$source/src/x86/avx512.c"
contains vpternlog "$(cat avx512.s)"
same '' "$(grep zmm ./*.s | head -n 5)"
