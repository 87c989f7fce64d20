#!/bin/sh
# run.sh CONDA-FOLDER FOLDER build: makes the sdist in that folder, and from it the wheel.
# run.sh CONDA-FOLDER FOLDER TEST HOTLOOP-COMMAND: installs one of them outside the checkout, and tests it.
set -eu
package=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/assert.sh
. "$package/../../tests/support/assert.sh"
python=$1/python-tools/bin/python built=$2
[ "$3" != free-threaded ] || python=$1/python-free-threaded/bin/python
needs "$python" git
enter_scratch

if [ "$3" = build ]; then
    rm -rf "$built"
    "$python" -m build --no-isolation --outdir "$built" "$package"
    exit
fi

# install PIP-ARGUMENT...: with the build tools that are there, and no index.
install() {
    "$python" -m pip install --isolated --no-index --no-cache-dir --no-build-isolation \
        --check-build-dependencies --root-user-action ignore --target "$PYTHONPATH" "$@"
}
export PYTHONPATH="$PWD/installed"
cp "$package"/tests/*.py .
"$4" models >catalogue.txt
code_block "$package/../../docs/bindings.md" python 2 >crcmod_names.py
without_packages='test_functions test_models test_rows test_parallel test_zipfile'

node=$1/nodejs-24/bin/node

# The server is the one that tests the Node package.
test_boto3() {
    needs "$node"
    NODE=$node SERVER=$package/../node/tests/serve.js "$python" -m unittest test_botocore
}

# The wheel has every backend. For the other ways one will do, and builds much sooner.
few=-Ccmake.define.HOTLOOP_BACKENDS=sse42,armv8-crc
# shellcheck disable=SC2086
case $3 in
wheel) install "$built"/hotloop-*-cp311-abi3-*.whl ;;
sdist)
    install $few "$built"/hotloop-*.tar.gz
    # A packager may unpack it, and make it again.
    tar -x -f "$built"/hotloop-*.tar.gz
    "$python" -m build --no-isolation --sdist --outdir again hotloop-*
    same "$(tar -t -f "$built"/hotloop-*.tar.gz | sort)" "$(tar -t -f again/*.tar.gz | sort)" ;;
git) # a repository of the files as they are now, committed or not
    git init --quiet --bare repository
    in_repository() { git -C "$package/../.." --git-dir "$scratch/repository" --work-tree . "$@"; }
    in_repository add --all
    in_repository -c user.name=test -c user.email=test@example.invalid commit --quiet --no-gpg-sign -m test
    install $few "git+file://$PWD/repository#subdirectory=bindings/python" ;;
hosts-python) # the stable ABI: the same wheel serves another version
    /usr/bin/python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        { echo 'skipped: the host has no Python 3.11 or later' && exit 77; }
    install "$built"/hotloop-*.whl
    /usr/bin/python3 -X dev -m unittest $without_packages
    exit ;;
newest-python)
    needs "$1/python-3.14/bin/python"
    install "$built"/hotloop-*.whl
    "$1/python-3.14/bin/python" -X dev -m unittest $without_packages
    exit ;;
free-threaded) # which also has boto3 without awscrt
    install $few "$built"/hotloop-*.tar.gz
    same False "$("$python" -W error -c 'import hotloop, sys; print(sys._is_gil_enabled())')"
    "$python" -X dev -m unittest $without_packages
    same False "$("$python" -c 'import botocore.compat; print(botocore.compat.HAS_CRT)')"
    test_boto3
    exit ;;
boto3)
    install "$built"/hotloop-*.whl
    test_boto3
    exit ;;
*) fail "there is no test named $3" ;;
esac
# shellcheck disable=SC2086
"$python" -m unittest $without_packages test_peers

version=$("$python" -c 'import hotloop; print(hotloop.__version__)')
same "installed/hotloop-$version.dist-info/licenses/LICENSE" "$(echo installed/*.dist-info/licenses/*)"
[ "$3" = wheel ] || exit 0

same "$("$4" backends | head -n 1)" "$("$python" -c 'import hotloop; print(hotloop.backend())')"
same PyInit__hotloop "$(nm --dynamic --defined-only --format=just-symbols installed/hotloop/_hotloop.abi3.so)"
code_block "$package/README.md" python 1 >example.py
same "$(code_block "$package/README.md" text 1)" "$("$python" example.py)"
code_block "$package/../../docs/bindings.md" python 1 >jobs.py
"$python" jobs.py
"$python" -m mypy --strict example.py
"$python" -m mypy.stubtest hotloop._hotloop
