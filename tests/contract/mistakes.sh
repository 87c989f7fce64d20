#!/bin/sh
# mistakes.sh COMPILER: a backend in which any one parameter is misspelled doesn't compile.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/assert.sh
. "$source/tests/support/assert.sh"
compiler=$1
enter_scratch

# compiles: the backend whose parameters are on stdin.
compiles() {
    { sed 's/^/#define /' && echo '#include "kernels/crc_kernels.h"'; } |
        $compiler -xc -fsyntax-only -I"$source/include" -I"$source/src" - 2>errors
}

cat >everything <<'END'
WORD_PRIMITIVES "kernels/plain/word.h"
LOAD_ALIGNMENT 1
FOLD_WIDES 2
QUARTERS_FROM QUARTERS_MIN
VEC_PRIMITIVES "kernels/plain/vec.h"
VEC_BYTES 32
WIDE_PRIMITIVES "kernels/plain/wide.h"
WIDE_BYTES 64
WIDE_ALIGNMENT 64
NETWORKS(USE)
QUARTERS_BEAT_NETWORKS false
LANE_PRIMITIVES "kernels/plain/lane.h"
LANE_REGISTER "m"
FOLDED_NETWORK CRC32
FOLDED_NETWORK_FROM LATE_NETWORK_MIN
INSTRUCTION_PRIMITIVES "kernels/plain/instruction.h"
FUSES true
UNIT_WIDES 1
RUN_WORDS 4
FUSED_UNITS 2
QUARTER_SHRINK 1
SMALL_RUN_WORDS 4
CHAINED_BLOCKS 4
WEIGHED_BLOCKS 4
END
compiles <everything || fail "$(cat errors)"
sed 's/[ (].*//' everything | while read -r name; do
    ! sed "s/^$name\([ (]\)/${name%?}\1/" everything | compiles || fail "${name%?} compiles"
done

# Without a product of its own, this block would get the one in software.
! printf '%s\n' 'BLOCK_PRIMITIVES "kernels/plain/block.h"' 'FOLD_WIDES 2' 'QUARTERS_FROM QUARTERS_MIN' |
    compiles || fail 'a multiplier without WORD_PRIMITIVES compiles'
contains 'needs WORD_PRIMITIVES' "$(cat errors)"

# As a unity build would have them. The second would get the first one's instructions.
for pair in 'slice4.c slice4.c' 'scan_word.c xors.c'; do
    # shellcheck disable=SC2086
    ! printf '#include "generic/%s"\n' $pair |
        $compiler -xc -fsyntax-only -I"$source/include" -I"$source/src" - 2>errors || fail "$pair compile"
    contains 'not as a unity build' "$(cat errors)"
done
