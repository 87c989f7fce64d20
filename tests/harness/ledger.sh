#!/bin/sh
# A full run fails if a set of kernels was never executed, unless its target was skipped.
set -eu
ledger=$(cd "$(dirname "$0")/../.." && pwd)/scripts/ledger
# shellcheck source=tests/support/assert.sh
. "$(dirname "$0")/../support/assert.sh"
enter_scratch

: >empty
"$ledger" empty | awk 'NR > 2 { print $1 "\tnatively" }' >whole
for kernels in zen2 cortex_a55 pclmul_avx2 arm_crc slice4; do
    contains "$kernels" "$(cat whole)"
done
"$ledger" whole --all >/dev/null

grep -v '^jaguar' whole >partial
report=$("$ledger" partial --all) && fail 'it passed without a tuning'
contains 'no test executed jaguar' "$report"

grep -v '^vpmsum_power9' whole >partial
report=$("$ledger" partial --all sparc pow) && fail 'it passed without vpmsum_power9'
contains 'no test executed vpmsum_power9' "$report"
report=$("$ledger" partial --all sparc power)
contains 'their target was skipped' "$report"
