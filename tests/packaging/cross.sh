#!/bin/sh
# cross.sh TOOLCHAIN [EMULATOR...]: cross-install, cross-link through find_package, and run.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

toolchain=$1
shift
# The other tests link the static library, so on most targets only the shared one is built here.
case $toolchain in *aarch64* | *mingw*) kinds='OFF ON' ;; *) kinds=ON ;; esac
! grep -q -e -static -e wasi "$toolchain" || kinds=OFF
export WINEPATH="$PWD/prefix/bin"
for shared in $kinds; do
    # Only with a DLL does the command have more to show than its own tests do.
    case $toolchain in *mingw*) command=$shared ;; *) command=OFF ;; esac
    install_and_move "$shared" --toolchain "$toolchain" "$few" -DHOTLOOP_BUILD_CLI="$command"
    build "$here/user" user --toolchain "$toolchain" -DCMAKE_PREFIX_PATH="$PWD/prefix"
    runs "$@" "$(find user -maxdepth 1 -type f -name 'user*')"
    if [ -f prefix/bin/libhotloop.dll ]; then
        same "$(declared_functions)" "$(objdump -p prefix/bin/libhotloop.dll |
            sed -n '/Name Pointer. Table/,/^$/s/.*\[ *[0-9]*\] //p' | sort)"
        same 'e3069283  -' "$(printf 123456789 | "$@" prefix/bin/hotloop.exe sum)"
    fi
    rm -rf prefix user
done
