#!/bin/sh
# arm64_headers.sh CLANG: two Arm64 systems whose headers or macros mislead.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

needs_file "$1"
needs aarch64-linux-gnu-gcc qemu-aarch64
flags="-O1 -I$source/include -I$source/src $strict"

# Windows' Arm64EC passes for x86-64, and must get Arm64's backends.
# shellcheck disable=SC2086
"$1" --target=arm64ec-pc-windows-msvc -isystem "$here/windows_sdk" $flags -c \
    "$source"/src/arm64/[e-z]*.c "$source"/src/arm64/crc32.c "$source"/src/x86/pclmul.c "$source"/src/api/crc.c
contains neoverse_n1_crc32c "$(strings crc.o)"
contains neoverse_n1_crc32c "$(strings pmull.o)"
same '' "$(strings crc.o pclmul.o | grep pclmul_crc || true)"

# Without <sys/auxv.h>, as in some builds of uClibc, -march decides.
cp -R -s /usr/aarch64-linux-gnu/include libc
rm libc/sys/auxv.h
# shellcheck disable=SC2086
aarch64-linux-gnu-gcc -nostdinc -isystem "$(aarch64-linux-gnu-gcc -print-file-name=include)" -isystem libc \
    -march=armv8-a+crc -DHOTLOOP_NO_ARMV8_EOR3 $flags -static "$source"/src/*.c "$source"/src/api/*.c \
    "$source"/src/constants/*.c "$source"/src/generic/*.c "$source"/src/arm64/*.c "$user" -o app 2>messages ||
    fail "$(cat messages)"
contains 'there is no <sys/auxv.h>' "$(cat messages)"
runs qemu-aarch64 -cpu max app
same 'armv8-crc slice4' "$(backends_of qemu-aarch64 -cpu max app)"
