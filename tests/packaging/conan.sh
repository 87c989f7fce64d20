#!/bin/sh
# conan.sh PREFIX: the recipe builds with no remote, heeds fPIC, and serves find_package.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

conan=$1/bin/conan
needs_file "$conan"
export CONAN_HOME="$PWD/home" CMAKE_EXPORT_COMPILE_COMMANDS=ON
"$conan" profile detect >&2
set -- --no-remote -o 'hotloop/*:backends=sse42' -o 'hotloop/*:fPIC=False' \
    -c "tools.cmake.cmaketoolchain:generator=${CMAKE_GENERATOR:-Unix Makefiles}"
"$conan" create "$source/packaging/conan" "$@" >&2
takes_nothing_from_the_host "$(find home -path '*/p/lib/libhotloop.a')"
commands=$(find home -name compile_commands.json -exec cat {} +)
contains resolver.c "$commands"
same 0 "$(echo "$commands" | grep -c -e -fPIC || true)"

"$conan" install --requires 'hotloop/[>=1.1]' -g CMakeDeps -g CMakeToolchain --output-folder user "$@" >&2
build "$here/user" user --toolchain "$PWD/user/conan_toolchain.cmake" -DCMAKE_BUILD_TYPE=Release
runs user/user
runs user/user_cxx
