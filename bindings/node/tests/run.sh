#!/bin/sh
# run.sh NODE-PREFIX TARBALL pack: makes the tarball.
# run.sh NODE-PREFIX TARBALL TEST HOTLOOP-COMMAND: installs it outside the checkout, and runs a test.
set -eu
package=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/assert.sh
. "$package/../../tests/support/assert.sh"
tarball=$2 hosts_node=$(command -v node || true)
PATH=$1/bin:$PATH
needs "$1/bin/node" "$package/node_modules/.bin/tsc" clang wasm-ld
enter_scratch

if [ "$3" = pack ]; then
    (cd "$package" && npm pack --silent --pack-destination "$scratch")
    mv hotloop-*.tgz "$tarball"
    exit
fi

# The clients and tools are one folder up, where Node finds them and npm leaves them alone.
ln -s "$package/node_modules" node_modules
mkdir user
cd user
echo '{"type": "module"}' >package.json
npm install --silent --offline --cache "$scratch/cache" "$tarball"
cp "$package"/tests/*.[jt]s "$package"/tests/*.cjs .

"$4" models >catalogue.txt
export EXPECTED_BACKEND=simd128
api='functions.test.js models.test.js streams.test.js'

# shellcheck disable=SC2086
case $3 in
api) node --test $api starting.test.js ;;
hosts-node) # which is often an older one
    "${hosts_node:-true}" --version | grep -qE '^v(1[89]|[2-9][0-9])' ||
        { echo 'skipped: the host has no Node 18 or later' && exit 77; }
    "$hosts_node" --test $api ;;
no-simd) # every size and model with SIMD turned off, and the models on a CPU that really lacks it
    [ "$(uname -m)" = x86_64 ] || { echo 'skipped: only on x86 is SIMD optional' && exit 77; }
    needs qemu-x86_64
    EXPECTED_BACKEND=slice4 node --no-enable-sse4-1 functions.test.js
    on_kvm64() { qemu-x86_64 -cpu kvm64 "$(command -v node)" "$@"; }
    same slice4 "$(on_kvm64 --print 'require("hotloop").backend()')"
    on_kvm64 models.test.js ;;
jsdom) ../node_modules/.bin/jest --env=jsdom --cacheDirectory "$scratch/jest" --testMatch '**/jsdom.test.cjs' ;;
contents)
    installed=node_modules/hotloop
    same hotloop "$(ls node_modules)"
    same 'LICENSE README.md dist package.json' "$(cd $installed && LC_ALL=C && echo *)"
    same '' "$(find $installed/dist -type f ! -name '*.js' ! -name '*.d.ts' ! -name package.json)"
    same '' "$(grep -E '"((pre|post)?install|prepare|(optional|peer)?[dD]ependencies)"' $installed/package.json || true)"
    contains "hotloop $(node --print 'require("hotloop/package.json").version')" "$("$4" --version)"
    code_block $installed/README.md js 1 >example.js
    same "$(code_block $installed/README.md text 1)" "$(node example.js)"
    code_block $installed/README.md js 2 >streams.js
    same true "$(node streams.js)"
    cp user.ts user.cts
    ../node_modules/.bin/tsc --noEmit --strict --skipLibCheck --module node16 --types node user.ts user.cts ;;
clients) node --test clients.test.js ;;
recipes)
    code_block "$package/../../docs/bindings.md" js 1 >faster_yazl.js
    code_block "$package/../../docs/bindings.md" js 2 >faster_kafkajs.js
    node --test recipes.test.js ;;
browser) needs chromium && node --test browser.test.js ;;
*) fail "there is no test named $3" ;;
esac
