#!/bin/sh
# arm_flags.sh EMULATOR BACKENDS COMPILER FLAG...: a user's -mcpu, -march or -mfpu doesn't clash with
# the backends' own instruction sets. The sources need no other flag.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

qemu=$1 backends=$2
shift 2
needs "$1" "$qemu" aarch64-linux-gnu-gcc arm-linux-gnueabihf-gcc
cd "$source"
# shellcheck disable=SC2086
"$@" $strict -static -Iinclude -Isrc src/*.c src/api/*.c src/constants/*.c src/generic/*.c src/arm*/*.c \
    "$user" -o "$scratch/app"
runs "$qemu" -cpu max "$scratch/app"
same "$backends" "$(backends_of "$qemu" -cpu max "$scratch/app")"
