#!/bin/sh
# A missing dependency is named, and the processor's name doesn't decide the architecture.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

# lacks PACKAGE CMAKE-ARGUMENT...
lacks() {
    package=$1
    shift
    message=$(cmake -S "$source" -B "$package" "$@" 2>&1) && fail "it configured without $package"
    contains "$package" "$message"
}
lacks libcpu-features-dev -DCMAKE_DISABLE_FIND_PACKAGE_CpuFeatures=ON -DHOTLOOP_CPU_FEATURES=ON
set -- -DCMAKE_FIND_ROOT_PATH="$PWD" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY
lacks libcriterion-dev "$@" -DBUILD_TESTING=ON

# Unless they were asked for, the tests are only left out, and come back with Criterion.
for _ in 1 2; do
    contains 'leaves out the tests: they need Criterion' "$(cmake -S "$source" -B plain "$few" "$@")"
done
cmake --build plain -j 2 >&2
same 'e3069283  -' "$(printf 123456789 | plain/cli/hotloop sum)"
cmake plain -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=BOTH >/dev/null
contains known_answers "$(ctest --test-dir plain -N 2>&1)"

default=$(cmake -S "$source" -B default -DBUILD_TESTING=OFF)
contains 'private copy of cpu_features' "$default"
contains 'builds these backends' "$default"
same 0 "$(echo "$default" | grep -c 'without optimization' || true)"

# Without cpu_features it still gets every backend.
report=$(cmake -S "$source" -B unknown -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_CpuFeatures=ON \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=unheard-of)
contains 'probes the CPU itself: cpu_features was not found' "$report"
contains "$(echo "$default" | grep 'builds these backends')" "$report"

# Every object keeps the marks that the flags ask for, whether or not the system's cpu_features has them.
case $(uname -m) in
x86_64) protection=-fcf-protection mark='IBT, SHSTK' ;;
aarch64) protection=-mbranch-protection=bti mark=BTI ;;
*) exit ;;
esac
build "$source" marked -DBUILD_TESTING=OFF -DHOTLOOP_BUILD_CLI=OFF "$few" -DCMAKE_C_FLAGS=$protection
same "$(ar t marked/libhotloop.a | wc -l)" "$(readelf --notes marked/libhotloop.a | grep -c "feature: $mark")"
