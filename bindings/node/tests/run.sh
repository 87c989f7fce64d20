#!/bin/sh
# run.sh NODE-PREFIX TARBALL pack: makes the tarball.
# run.sh NODE-PREFIX TARBALL TEST [HOTLOOP-COMMAND]: installs it outside the checkout, and runs a test.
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
cp "$package"/tests/*.[jt]s .

# test_api NODE HOTLOOP-COMMAND
test_api() {
    "$2" models >catalogue.txt
    "$1" --test functions.test.js models.test.js
}

case $3 in
api) test_api node "$4" ;;
hosts-node) # which is often an older one
    "${hosts_node:-true}" --version | grep -qE '^v(1[89]|[2-9][0-9])' ||
        { echo 'skipped: the host has no Node 18 or later' && exit 77; }
    test_api "$hosts_node" "$4" ;;
contents)
    installed=node_modules/hotloop
    same hotloop "$(ls node_modules)"
    same 'LICENSE README.md dist package.json' "$(cd $installed && LC_ALL=C && echo *)"
    same '' "$(find $installed/dist -type f ! -name '*.js' ! -name '*.d.ts' ! -name package.json)"
    same '' "$(grep -E '"((pre|post)?install|prepare|(optional|peer)?[dD]ependencies)"' $installed/package.json || true)"
    contains "hotloop $(node --print 'require("hotloop/package.json").version')" "$("$4" --version)"
    code_block $installed/README.md js 1 >example.js
    same "$(code_block $installed/README.md text 1)" "$(node example.js)"
    cp user.ts user.cts
    ../node_modules/.bin/tsc --noEmit --strict --skipLibCheck --module node16 --types node user.ts user.cts ;;
clients) node --test clients.test.js ;;
browser) needs chromium && node --test browser.test.js ;;
*) fail "there is no test named $3" ;;
esac
