#!/bin/sh
# The lines for cmake.subproject in docs/building.md work with no options, and give an optimized
# library with the faster backends.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

needs meson ninja
mkdir -p subprojects/hotloop
(cd "$source" && cp -R CMakeLists.txt LICENSE cli cmake include src tests "$scratch/subprojects/hotloop")
cp "$here/user/user.c" app.c
code_block "$source/docs/building.md" meson 1 >meson.build
export CPPFLAGS='-DHOTLOOP_NO_AVX2 -DHOTLOOP_NO_PCLMUL' # to save time
meson setup built >&2
ninja -C built >&2
runs built/app
contains hotloop_nehalem_crc32c "$(nm built/app)"
same -O3 "$(grep '"command".*resolver' built/compile_commands.json | grep -o -e '-O[0-9s]' | tail -n 1)"
