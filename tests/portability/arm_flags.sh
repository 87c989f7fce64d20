#!/bin/sh
# A user's -mcpu or -march doesn't clash with the backends' own instruction sets.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

needs aarch64-linux-gnu-gcc clang qemu-aarch64
for compiler in 'aarch64-linux-gnu-gcc -mcpu=cortex-a76 -O2 -flto' \
    'aarch64-linux-gnu-gcc -march=armv8.1-a -Os' 'aarch64-linux-gnu-gcc -O0' \
    'clang --target=aarch64-linux-gnu -mcpu=cortex-a76 -O2'; do
    # shellcheck disable=SC2046,SC2086
    $compiler $strict -static -I"$source/include" -I"$source/src" $(find "$source/src" -name '*.c') \
        "$user" -o app
    runs qemu-aarch64 -cpu max ./app
    same 'armv8-eor3 armv8-pmull armv8-crc slice4' "$(backends_of qemu-aarch64 -cpu max ./app)"
done
