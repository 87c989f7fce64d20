#!/bin/sh
# freestanding.sh TOOL-PREFIX one|several COMPILER FLAG...: the sources and the public headers compile
# with the compiler's own headers alone, and the result is self-contained.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

prefix=$1 count=$2
shift 2
needs "$1" "${prefix}nm"
set -- "$@" -ffreestanding -nostdinc -isystem "$("$@" -print-file-name=include)" -I"$source/include" \
    -fno-stack-protector -fno-jump-tables -O2 -Wall -Wextra -Wconversion -Werror
for header in "$source"/include/hotloop/*.h; do
    echo "#include <hotloop/${header##*/}>"
done >inline.c
echo 'size_t f(char *p) { return hotloop_crc32c_inline(0, p, 15) + hotloop_find_masked32(p, 3, 1, 1); }' >>inline.c
"$@" -c inline.c
same '' "$("${prefix}nm" -u inline.o | grep mem || true)"
for file in "$source"/src/*.c "$source"/src/*/*.c; do
    folder=${file%/*}
    case $file in *probe_cpu_features.c) continue ;; esac
    echo "$file -o $(basename "$file" .c).${folder##*/}.o"
done | xargs -L 1 -P 2 "$@" -I"$source/src" -c 2>messages || fail "$(cat messages)"
"${prefix}ar" qc library.a ./*.o
sh "$here/self_contained.sh" "$prefix" library.a "$count"
