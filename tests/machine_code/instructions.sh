#!/bin/sh
# instructions.sh TOOL-PREFIX ARCHIVE BASELINE [FILE,...=FLAG]...: each of the library's files uses only
# the instructions that its row needs. Its disassembly is assembled again, with the assembler held to
# that file's flag, or else to the baseline's.
set -eu
# shellcheck source=tests/support/assert.sh
. "$(dirname "$0")/../support/assert.sh"
prefix=$1 archive=$2 baseline=$3
shift 3
# shellcheck disable=SC2046
set -- $(for rule; do echo "${rule%%=*}" | tr , '\n' | sed "s/\$/=${rule#*=}/"; done)
needs "${prefix}objdump" "${prefix}as"
enter_scratch

# One file of "function<TAB>instruction" for each member. Left out are jumps and whatever else names
# an address, padding, data, Thumb's IT, and two x86 encodings that old CPUs run as something harmless.
"${prefix}objdump" -d --no-show-raw-insn "$archive" | awk -F '\t' '
    /file format/ { member = $1; sub(/[.:].*/, "", member) }
    /^[0-9a-f]+ <.*>:$/ { name = $1; gsub(/.*<|>.*/, "", name) }
    /^ *[0-9a-f]+:\t/ {
        sub(/^[^\t]*\t/, ""); sub(/[ \t]+(#|\/\/|!|@) .*/, "")
        if ($0 !~ /<|nop|%eiz|tzcnt|endbr|^it[te]*\t|^\.(word|short|byte)/) print name "\t" $0 >(member ".listing")
    }'

# assembles LISTING FLAG
assembles() {
    case $prefix in
    *powerpc*) cut -f 2- "$1" | "${prefix}as" -mregnames "$2" ;;
    */arm-*) { echo .syntax unified && cut -f 2- "$1"; } | "${prefix}as" -mthumb -mimplicit-it=always "$2" ;;
    *) cut -f 2- "$1" | "${prefix}as" "$2" ;;
    esac 2>errors
}

for listing in *.listing; do
    flag=$baseline
    for rule; do
        [ "${rule%%=*}.listing" != "$listing" ] || flag=${rule#*=}
    done
    assembles "$listing" "$flag" ||
        fail "${listing%.*} needs more than $flag: $(head -n 5 errors)"
done

# Without its flag each file must be refused, or the check above shows nothing.
for rule; do
    ! assembles "${rule%%=*}.listing" "$baseline" ||
        fail "${rule%%=*} uses none of its instructions"
done

# 512-bit registers slow Intel's cores, so only vpclmul512 may touch them, and in the set for
# those cores only its loops over long inputs.
same '' "$(grep zmm ./*.listing |
    grep -Ev '^\./vpclmul512(\.listing:|_long\.listing:(fold|fused|quarters|\w*_folded))' | head -n 5)"
