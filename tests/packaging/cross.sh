#!/bin/sh
# cross.sh TOOLCHAIN EMULATOR...: cross-install, cross-link through find_package, and run.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

toolchain=$1
shift
for shared in OFF ON; do
    install_and_move $shared --toolchain "$toolchain" -DHOTLOOP_BUILD_CLI=OFF
    build "$here/user" user --toolchain "$toolchain" -DCMAKE_PREFIX_PATH="$PWD/prefix"
    runs "$@" user/user
    rm -rf prefix user
done
