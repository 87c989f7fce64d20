#!/bin/sh
# As a subproject, hotloop adds no tests and no install rules, and is never slow by accident.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

mkdir repository
(cd "$source" && cp -R CMakeLists.txt LICENSE cli cmake include src tests "$scratch/repository")
git -C repository init -q -b main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit -q -m Snapshot

# The -O flag that counts, for a file of the parent's build.
level_of() {
    grep "\"command\".*$1" parent/compile_commands.json | grep -o -e ' -O[0-9s]*' | tail -n 1 | xargs
}

export CMAKE_EXPORT_COMPILE_COMMANDS=ON
for way in "-DREPOSITORY=file://$PWD/repository" "-DFOLDER=$source"; do
    rm -rf parent
    build "$here/parent" parent "$way" "$few"
    runs parent/user
    contains 'Total Tests: 0' "$(ctest --test-dir parent -N)"
    cmake --install parent --prefix "$PWD/prefix" >/dev/null
    [ ! -e prefix ] || fail 'it installed something'
    same -O3 "$(level_of resolver.c)"
    same '' "$(level_of user.c)"
done
contains 'compiles its own sources with -O3' "$(cmake parent)"

# A unity build has the same machine code.
build "$here/parent" unity -DFOLDER="$source" "$few" -DCMAKE_UNITY_BUILD=ON
runs unity/user
same "$(cd parent && objdump -d hotloop/libhotloop.a | cksum)" \
    "$(cd unity && objdump -d hotloop/libhotloop.a | cksum)"

# A flag for another tool says nothing, and must not reach the compiler in a trial.
contains 'own sources' "$(cmake parent '-DOPTIONS=-Wl,-O1,-mno-such-flag;-Xlinker;-mnor-this')"

# Whatever the parent does say wins.
for setting in -DOPTIONS=-Os '-DOPTIONS= -DCMAKE_C_FLAGS=-Os'; do
    # shellcheck disable=SC2086
    same 0 "$(cmake parent $setting | grep -c 'own sources' || true)"
    same -Os "$(level_of resolver.c)"
done
cmake parent -DCMAKE_C_FLAGS= "-DOPTIONS=\$<\$<CONFIG:Release>:-O2>" >/dev/null
same -O3 "$(level_of resolver.c)"
contains 'without optimization, and so is slow' "$(cmake parent -DOPTIONS= -DCMAKE_BUILD_TYPE=Debug)"
same '' "$(level_of resolver.c)"
