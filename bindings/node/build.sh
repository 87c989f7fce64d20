#!/bin/sh
# Builds dist, as `npm pack` does first. It needs Clang, lld and the tools that `npm ci` installs.
set -eu
cd "$(dirname "$0")"
root=../..
rm -rf dist
mkdir dist

# module FLAG...: prints the module in base64. As text in a script, it loads with no file system, no fetch
# and no await. There is no C library: -mbulk-memory stands in for memcpy and memset. With the stack first,
# an overflow traps.
module() {
    clang --target=wasm32 "$@" -mbulk-memory -ffreestanding -nostdlib -I$root/include -I$root/src \
        -Wl,--no-entry,--strip-all,--stack-first -o dist/module.wasm src/exports.c \
        $root/src/*.c $root/src/api/*.c $root/src/constants/*.c $root/src/generic/*.c $root/src/wasm/*.c
    base64 <dist/module.wasm | tr -d '\n'
    rm dist/module.wasm
}
simd=$(module -O3 -msimd128)
plain=$(module -O3 '-Wno-#pragma-messages') # which would ask for -msimd128
names=$(sed -n 's/^{\("[^"]*"\).*/\1/p' $root/src/api/catalogue.inc | paste -s -d , -)

node_modules/.bin/tsc --outDir dist/esm
node_modules/.bin/tsc --outDir dist/cjs --module commonjs
set -- simd "\"$simd\"" plain "\"$plain\"" names "[$names]"
printf 'export const %s = %s;\n' "$@" >dist/esm/built.js
printf 'exports.%s = %s;\n' "$@" >dist/cjs/built.js
echo '{"type": "commonjs"}' >dist/cjs/package.json
cp $root/LICENSE .
