#!/bin/sh
# Where an int has 16 bits, the first error of each file that fails says what hotloop needs.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

needs clang
for target in avr msp430; do
    for file in "$source"/src/*.c "$source"/src/api/*.c "$source"/src/generic/*.c; do
        clang --target=$target -ffreestanding -fsyntax-only -I"$source/include" -I"$source/src" "$file" 2>&1 |
            sed -n '/error/{s/.*error: //p;q;}'
    done | sort -u >errors
    same 1 "$(wc -l <errors)"
    contains 'needs an int and a size_t of at least 32 bits' "$(cat errors)"
done
