#!/bin/sh
# HOTLOOP_BACKENDS leaves the others out, and a program's linker drops what it doesn't call.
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

printf '#include <hotloop/crc.h>\nint main(void) { return (int)hotloop_crc32c(0, "", 0); }\n' >one.c
cc -I"$source/include" one.c "$1" -Wl,--gc-sections -o one
contains hotloop_slice4_crc32c "$(nm one)"
same '' "$(nm one | grep -E 'crc64|unreflected|find_in_set|catalogue|_copy|_shift' || true)"
strip one
[ "$(wc -c <one)" -le 120000 ] || fail "a program that only calls hotloop_crc32c has $(wc -c <one) bytes"
