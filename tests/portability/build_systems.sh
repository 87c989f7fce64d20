#!/bin/sh
# build_systems.sh HOTLOOP: the lines for Make and for Meson in docs/building.md give every backend.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

needs make meson ninja
mkdir hotloop
cp -R "$source/include" "$source/src" hotloop
cp "$user" app.c
documented() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$source/docs/building.md" | sed '1d; $d'
}
documented make >Makefile
documented meson >meson.build
make -s -j 2
meson setup built -Ddebug=false >/dev/null
ninja -C built >/dev/null
for app in ./app built/app; do
    runs $app
    same "$(backends_of "$1")" "$(backends_of $app)"
done
