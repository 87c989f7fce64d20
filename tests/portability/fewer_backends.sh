#!/bin/sh
# HOTLOOP_BACKENDS leaves the others out.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

# only LIST C-FLAGS: it sets $report.
only() {
    report=$(cmake -S "$source" -B "$1" -DHOTLOOP_BACKENDS="$1" -DCMAKE_C_FLAGS="$strict $2" \
        -DBUILD_TESTING=OFF)
    cmake --build "$1" -j 2 --target hotloop >&2
    cc -I"$source/include" "$user" "$1/libhotloop.a" -o app
    runs ./app
}

only sse42,armv8-crc ''
same 'sse42 slice4' "$(backends_of ./app)"
contains 'builds these backends: sse42 slice4' "$report"
contains 'leaves out vpclmul256: it is not in HOTLOOP_BACKENDS' "$report"
same 0 "$(objdump -d app | grep -c -E 'clmul|ymm' || true)"

only slice4 -mgeneral-regs-only
same slice4 "$(backends_of ./app)"
same 0 "$(objdump -d slice4/libhotloop.a | grep -c '%[xyz]mm' || true)"

message=$(cmake -S "$source" -B mistyped -DHOTLOOP_BACKENDS=sse4 2>&1) && fail 'it took sse4'
contains "HOTLOOP_BACKENDS names 'sse4'" "$message"
