#!/bin/sh
# build_systems.sh HOTLOOP: the lines for Make and for Meson in docs/building.md work. They
# compile the same files as one_command.sh, so here four backends are left out to save time.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

needs make meson ninja
mkdir hotloop
cp -R "$source/include" "$source/src" hotloop
cp "$user" app.c
code_block "$source/docs/building.md" make 1 >Makefile
code_block "$source/docs/building.md" meson 2 >meson.build
export CPPFLAGS='-DHOTLOOP_NO_PCLMUL -DHOTLOOP_NO_AVX512 -DHOTLOOP_NO_VPCLMUL256 -DHOTLOOP_NO_VPCLMUL512'
make -s -j 2
meson setup built -Ddebug=false >/dev/null
ninja -C built >/dev/null
for app in ./app built/app; do
    runs $app
    same "$("$1" backends | grep -v 'clmul\|avx512')" "$($app backends)"
done
