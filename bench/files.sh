#!/bin/sh
# files.sh HOTLOOP: the command against cksum and rhash, on files in the page cache.
set -eu
# shellcheck source=tests/support/assert.sh
. "$(dirname "$0")/../tests/support/assert.sh"
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
enter_scratch

head -c 1G /dev/urandom >large
mkdir small
head -c 80000000 large | (cd small && split -a 4 -b 4000)
sync
same "$(cksum large)" "$(hotloop sum -f cksum large)"
same "$(rhash --crc32c --simple large)" "$(hotloop sum large)"

# compare WORK COMMAND...: they take turns for several rounds, and each is scored by its best run.
compare() {
    work=$1
    shift
    for round in 1 2 3 4 5; do
        hyperfine --style none --warmup 1 --runs 2 --output "$scratch/out" --export-csv "$scratch/round$round.csv" "$@" 2>/dev/null
    done
    awk -F , -v work="$work" 'FNR > 1 {
        name[FNR] = $1; count = FNR
        if (!best[FNR] || $7 < best[FNR]) best[FNR] = $7
    } END {
        for (row = 2; row <= count; row++)
            printf "| %s | `%s` | %.0f | %.2fx |\n", work, name[row], 1000 * best[row], best[2] / best[row]
    }' "$scratch"/round*.csv
}

printf '| Work | Command | ms | Against the first |\n|---|---|--:|--:|\n'
compare '1 GiB' 'cksum large' 'rhash --crc32c large' 'hotloop sum -j 1 large' \
    'hotloop sum -j 2 large' 'hotloop sum -j 1 -f cksum large'
(cd small && compare '20,000 files of 4 kB' 'cksum *' 'hotloop sum -j 1 *' 'hotloop sum -j 2 *')

(cd small && rhash --crc32c --bsd -- * >../list &&
    compare 'a list of those' 'rhash -c ../list' 'hotloop check -j 1 ../list' 'hotloop check -j 2 ../list')

printf '\n| File | Peak memory on two threads, KiB |\n|---|--:|\n'
for size in 1 10; do
    truncate -s "${size}G" large
    command time -f "| $size GiB | %M |" -o peak hotloop sum -j 2 large >/dev/null
    cat peak
done
