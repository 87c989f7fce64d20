#!/bin/sh
# run.sh TOOLS-PREFIX FOLDER build: makes the sdist in that folder, and from it the wheel.
# run.sh TOOLS-PREFIX FOLDER wheel|sdist|git|hosts-python HOTLOOP-COMMAND: installs it so, outside the
# checkout, and tests it.
set -eu
package=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/assert.sh
. "$package/../../tests/support/assert.sh"
python=$1/bin/python built=$2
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
cp "$package"/tests/test_*.py .
"$4" models >catalogue.txt

# The wheel has every backend. For the other two ways one will do, and builds much sooner.
few=-Ccmake.define.HOTLOOP_BACKENDS=sse42,armv8-crc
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
    /usr/bin/python3 -X dev -m unittest test_functions test_models
    exit ;;
*) fail "there is no test named $3" ;;
esac
"$python" -m unittest

version=$("$python" -c 'import hotloop; print(hotloop.__version__)')
same "installed/hotloop-$version.dist-info/licenses/LICENSE" "$(echo installed/*.dist-info/licenses/*)"
[ "$3" = wheel ] || exit 0

same "$("$4" backends | head -n 1)" "$("$python" -c 'import hotloop; print(hotloop.backend())')"
same PyInit__hotloop "$(nm --dynamic --defined-only --format=just-symbols installed/hotloop/_hotloop.abi3.so)"
code_block "$package/README.md" python 1 >example.py
same "$(code_block "$package/README.md" text 1)" "$("$python" example.py)"
"$python" -m mypy --strict example.py
"$python" -m mypy.stubtest hotloop
