#!/bin/sh
# mistakes.sh COMPILER: a backend in which any one parameter is misspelled doesn't compile, nor
# does a ladder that can't work.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/assert.sh
. "$source/tests/support/assert.sh"
compiler=$1
enter_scratch

# compiles [KERNELS]: the backend whose parameters are on stdin.
compiles() {
    { echo '#include "generic/xors.h"' && sed 's/^/#define /' && echo '#include "kernels/crc_kernels.h"' && echo "${1:-}"; } |
        $compiler -xc -fsyntax-only -I"$source/include" -I"$source/src" - 2>errors
}

cat >everything <<'END'
WORD_PRIMITIVES "kernels/plain/word.h"
LOAD_ALIGNMENT 1
FOLD_WIDES 2
VEC_PRIMITIVES "kernels/plain/vec.h"
VEC_BYTES 32
WIDE_PRIMITIVES "kernels/plain/wide.h"
WIDE_BYTES 64
WIDE_ALIGNMENT 64
SHORTENERS baseline
LONG_LOOPS (fold, 4096, network), (fold), (fold), (fold), (fold), (fold)
XOR_PRIMITIVES "kernels/plain/chunk_xor.h"
CHUNK_REGISTER "m"
CHUNK_BYTES 64
RING_REGISTERS 32
INSTRUCTION_PRIMITIVES "kernels/plain/instruction.h"
QUARTER_WIDES 2
END
compiles <everything || fail "$(cat errors)"
sed 's/[ (].*//' everything | while read -r name; do
    ! sed "s/^$name\([ (]\)/${name%?}\1/" everything | compiles || fail "${name%?} compiles"
done

# refuses LADDER MESSAGE
refuses() {
    ! compiles "DEFINE_CRC32C_BY_INSTRUCTION(id, c4w4, turns, ($1))" <everything || fail "($1) compiles"
    contains "$2" "$(cat errors)"
}
compiles 'DEFINE_CRC32C_BY_INSTRUCTION(id, c4w4, turns, (chain, 65, weigh, 1024, v2s8x2))' <everything ||
    fail "$(cat errors)"
refuses 'chain, 1024, v2s8x3' v2s8x3
refuses 'chain, 65, v2s8x2' 'v2s8x2 starts too soon'
refuses 'chain, 65, weigh' 'weigh goes on too long'
refuses 'chain, 1024, v8s16x1' 'or its stride does'
refuses 'chain, 1024, fold, 512, streams' 'must rise'
refuses 'chain, 1024, network' 'run network on that CRC'
refuses 'chain, 30, streams, 31, chain, 32, streams, 33, chain, 34, streams, 35, chain, 36, streams' 'at most seven'
! sed 's/4096, network/2048, network/' everything | compiles || fail 'a network that starts too soon compiles'
contains 'network starts too soon' "$(cat errors)"
sed 's/4096, network/4096, network_mixed/' everything | compiles || fail "$(cat errors)"
! sed 's/(fold)$/(fold, 4096, network_mixed)/' everything | compiles || fail "CRC-32's network compiles for other CRCs"
contains 'run network_mixed on that CRC' "$(cat errors)"

# What an architecture's own primitives ask of a backend has no default either. Their other headers
# may be missing here, so this looks at the message alone.
flags=$(cd "$source/src" && sed -n 's/^#define \(HAS_[A-Z0-9_]*\) [01]$/\1/p' ./*/*.c | sort -u)
contains HAS_TERNARY_LOGIC "$flags"
for flag in $flags; do
    grep -l "$flag" "$source"/src/*/*.h | while read -r header; do
        sed '/^#include </d' "$header" >header.h
        ! $compiler -E -I"$source/include" -I"$source/src" header.h >/dev/null 2>errors || fail "$header needs no $flag"
        contains "$flag must be 0 or 1" "$(cat errors)"
    done
done

# Without a product of its own, this lane would get the one in software.
! printf '%s\n' 'LANE_PRIMITIVES "kernels/plain/lane.h"' 'FOLD_WIDES 2' |
    compiles || fail 'a multiplier without WORD_PRIMITIVES compiles'
contains 'needs WORD_PRIMITIVES' "$(cat errors)"

# As a unity build would have them. The second would get the first one's instructions.
for pair in 'slice4.c slice4.c' 'scan_word.c xors.c'; do
    # shellcheck disable=SC2086
    ! printf '#include "generic/%s"\n' $pair |
        $compiler -xc -fsyntax-only -I"$source/include" -I"$source/src" - 2>errors || fail "$pair compile"
    contains 'not as a unity build' "$(cat errors)"
done
