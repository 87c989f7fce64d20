#!/bin/sh
# self_contained.sh TOOL-PREFIX ARCHIVE one|several: a freestanding library takes only memcpy and
# memset from outside, and an allocator in one file. With one backend it also has no probe, no
# mutable state, and so no atomics, and makes no indirect call.
set -eu
# shellcheck source=tests/support/assert.sh
. "$(dirname "$0")/../support/assert.sh"
prefix=$1 archive=$2
symbols=$("${prefix}nm" -A "$archive" 2>/dev/null)

# The linker's own names, and Arm's for memcpy and memset.
helpers='_GLOBAL_OFFSET_TABLE_|__stack_pointer|__indirect_function_table|__aeabi_mem(cpy|set|clr)[48]?'
# ARMv6-M has no 64-bit shift or product, no division and no count of zeros, so there the compiler
# calls its own helpers.
if "${prefix}readelf" -A "$archive" 2>/dev/null | grep -q 'v6S-M'; then
    helpers="$helpers|__aeabi_(llsl|llsr|lmul|uidiv|uidivmod)|__c[lt]z[sd]i2|__gnu_thumb1_case_uqi"
fi
same 'allocate free, allocate malloc' "$(echo "$symbols" | awk -v allowed="^(memcpy|memset|$helpers)\$" '
    $(NF - 1) != "U" { defined[$NF]; next }
    $NF !~ allowed { split($1, place, ":"); sub(/[.].*/, "", place[2]); users[$NF] = users[$NF] place[2] " " }
    END { for (name in users) if (!(name in defined)) print users[name] name }' |
    sort | paste -s -d , - | sed 's/,/, /g')"

[ "$3" = one ] || exit 0
same '' "$(echo "$symbols" | grep -E 'probe|speeds_of|active_row| [bBC] ' || true)"
code=$("${prefix}objdump" -d "$archive")
contains hotloop_slice4_crc32c "$code"
# On Arm, on x86 and in WebAssembly.
same '' "$(echo "$code" | grep -E -e '\s(blx|bx)\s+(r[0-9]|ip|s[bl]|fp)|\sldrex' \
    -e '\s(call|jmp)\s+\*|\s(cpuid|lock)\b' -e call_indirect | head -n 5)"
