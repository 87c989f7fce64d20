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

contains 'private copy of cpu_features' "$(cmake -S "$source" -B default -DBUILD_TESTING=OFF)"

# Without cpu_features it still gets every backend.
contains 'probes the CPU itself: cpu_features was not found' "$(cmake -S "$source" -B unknown \
    -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_DISABLE_FIND_PACKAGE_CpuFeatures=ON \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=unheard-of)"
cmake --build unknown -j 2 >/dev/null
same "$("$1" backends)" "$(unknown/cli/hotloop backends)"
