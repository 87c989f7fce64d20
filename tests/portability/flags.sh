#!/bin/sh
# flags.sh COMPILER FLAG...: with a user's flags the library builds without a warning, is right, and
# leaves the upper halves of the vector registers clean.
# shellcheck source=tests/portability/common.sh
. "$(dirname "$0")/common.sh"

compiler=$1
shift
needs "$compiler"
# The levels differ in how they clear the registers, and -Os stands for the others on 512 bits.
case $* in -O0 | -O1) backends=vpclmul256 ;; -Os) backends=vpclmul512 ;; *) backends=all ;; esac
cmake -S "$source" -B built -DCMAKE_C_COMPILER="$compiler" -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_FLAGS="$* -Wall -Wextra -Werror" -DHOTLOOP_TEST_VARIANTS=OFF -DHOTLOOP_BACKENDS=$backends >/dev/null
passes_tests built 'known_answers/*' 'networks/sizes*' 'footprint/upper*'

# An AMD CPU calls a register clean once a narrower write has zeroed its upper half, so on one that
# test can miss a fault. Here each function that names a wide register must have a vzeroupper.
same '' "$(objdump -d built/libhotloop.a | awk '
    />:$/ { name = $2 NR }
    /%[yz]mm([0-9]|1[0-5])([^0-9]|$)/ { uses[name] }
    /vzeroupper/ { clears[name] }
    END { for (name in uses) if (!(name in clears)) print name }')"
