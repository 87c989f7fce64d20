#!/bin/sh
# documented.sh BUILD: each C example in the docs builds with the README's CMake lines, and prints
# what the text block after it says.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

cmake --install "$1" --prefix "$PWD/prefix" >/dev/null
mkdir examples
awk '/^```c$/ { file = "examples/" ++count ".c"; next }
     /^```text$/ && count > shown { file = "examples/" (shown = count) ".out"; next }
     /^```cmake$/ && !cmake++ { file = "lines.cmake"; next }
     /^```/ { file = "" }
     file { print > file }' "$source/README.md" "$source"/docs/*.md

printf 'cmake_minimum_required(VERSION 3.21)\nproject(examples C)\n' >examples/CMakeLists.txt
for example in examples/*.c; do
    number=$(basename "$example" .c)
    sed "s/app/app$number/; s/main\.c/$number.c/" lines.cmake >>examples/CMakeLists.txt
done
build examples built -DCMAKE_PREFIX_PATH="$PWD/prefix" -DCMAKE_C_FLAGS='-Wall -Wextra -Werror'
for example in examples/*.c; do
    number=$(basename "$example" .c)
    "built/app$number" >printed
    diff "examples/$number.out" printed
done
