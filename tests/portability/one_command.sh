#!/bin/sh
# one_command.sh HOTLOOP: the sources alone, with no other flag or library, give every backend.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

cd "$source"
# shellcheck disable=SC2046
same '' "$(cc -O2 -Iinclude -Isrc $(find src -name '*.c') "$user" -o "$scratch/app" 2>&1)"
runs "$scratch/app"
same "$(backends_of "$1")" "$(backends_of "$scratch/app")"
