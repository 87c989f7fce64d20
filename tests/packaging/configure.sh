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
lacks libcriterion-dev -DCMAKE_FIND_ROOT_PATH="$PWD" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY

default=$(cmake -S "$source" -B default -DBUILD_TESTING=OFF)
contains 'private copy of cpu_features' "$default"
contains 'builds these backends' "$default"
same 0 "$(echo "$default" | grep -c 'without optimization' || true)"

# Without cpu_features it still gets every backend.
report=$(cmake -S "$source" -B unknown -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_CpuFeatures=ON \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=unheard-of)
contains 'probes the CPU itself: cpu_features was not found' "$report"
contains "$(echo "$default" | grep 'builds these backends')" "$report"
