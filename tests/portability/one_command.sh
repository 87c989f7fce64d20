#!/bin/sh
# one_command.sh BACKENDS COMPILER [EMULATOR]: the sources alone, with no other flag or library, give
# every backend. BACKENDS is the list to expect, or a hotloop command that prints it.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

expected=$1 compiler=$2 emulator=${3:-env}
needs "${compiler%% *}" "${emulator%% *}"
[ ! -x "$expected" ] || expected=$(backends_of "$expected")
cd "$source"
# shellcheck disable=SC2046,SC2086
same '' "$($compiler -O2 -Iinclude -Isrc $(find src -name '*.c') "$user" -o "$scratch/app" 2>&1)"
# shellcheck disable=SC2086
runs $emulator "$scratch/app" && same "$expected" "$(backends_of $emulator "$scratch/app")"
