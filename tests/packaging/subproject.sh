#!/bin/sh
# As a subproject, hotloop adds no tests and no install rules.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

mkdir repository
(cd "$source" && cp -R CMakeLists.txt LICENSE cli cmake include src tests "$scratch/repository")
git -C repository init -q -b main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit -q -m Snapshot

for way in "-DFOLDER=$source" "-DREPOSITORY=file://$PWD/repository"; do
    build "$here/parent" parent "$way" "$few"
    runs parent/user
    contains 'Total Tests: 0' "$(ctest --test-dir parent -N)"
    contains 'without optimization' "$(cmake parent)"
    cmake --install parent --prefix "$PWD/prefix" >/dev/null
    [ ! -e prefix ] || fail 'it installed something'
    rm -rf parent
done
