#!/bin/sh
# cpu_features.sh PREFIX: no cpu_features in a program changes what hotloop does. PREFIX has version
# 0.9, whose structs differ from those of Debian's 0.7.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

newer=$1
needs_file "$newer/lib/libcpu_features.a"
needs qemu-x86_64

# The same backends as our own probe finds, here and on an old CPU.
chooses_well() {
    runs "$1"
    same "$expected" "$(backends_of "$1")"
    runs qemu-x86_64 -cpu Nehalem "$1"
    same 'sse42 slice4' "$(backends_of qemu-x86_64 -cpu Nehalem "$1")"
}

# To save time, it builds only the backends that matter here. The flags are in the environment so that the
# parent project has them too, and finds its objects in the compiler's cache.
few=$few,pclmul
export CFLAGS=-O1 CMAKE_BUILD_TYPE=None

# library FOLDER REPORT CMAKE-ARGUMENT...
library() {
    folder=$1 report=$2
    shift 2
    contains "$report" "$(cmake -S "$source" -B "$folder" -DBUILD_TESTING=OFF "$few" "$@")"
    cmake --build "$folder" -j 2 --target hotloop >&2
}
library own 'probes the CPU itself: HOTLOOP_CPU_FEATURES is off' -DHOTLOOP_CPU_FEATURES=OFF
library old 'private copy of cpu_features'
library new 'private copy of cpu_features' -DCpuFeatures_DIR="$newer/lib/cmake/CpuFeatures"
cc -I"$source/include" "$user" own/libhotloop.a -o app
expected=$(backends_of ./app)

for built in old new; do
    contains ' t GetX86Info' "$(nm $built/libhotloop.a)"
    for linked in /usr "$newer"; do
        cc -DBESIDE_OTHERS -I"$source/include" -I"$linked/include/cpu_features" "$user" \
            -L"$linked/lib" -lcpu_features $built/libhotloop.a -lz -o app
        chooses_well ./app
    done
    cc -shared -fPIC -I"$source/include" "$user" $built/libhotloop.a -o libuser.so
    same '' "$(nm -D libuser.so | grep -E 'X86|CpuFeatures|StackLine' || true)"
done

for alias in CpuFeatures::cpu_features CpuFeature::cpu_features; do
    report=$(cmake -S "$source/tests/packaging/parent" -B parent -DFOLDER="$source" "$few" \
        -DOWN_CPU_FEATURES="$newer" -DALIAS=$alias)
    contains 'private copy of cpu_features' "$report"
    cmake --build parent -j 2 >&2
    chooses_well parent/user
done
