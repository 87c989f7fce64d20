#!/bin/sh
# files.sh HOTLOOP OLD: the command against cksum, rhash and version 1.0 of itself, on files in the page cache.
set -eu
# shellcheck source=tests/support/assert.sh
. "$(dirname "$0")/../tests/support/assert.sh"
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
old=$(realpath "$2")
enter_scratch
ln -s "$old" hotloop-1.0
PATH=$PATH:$PWD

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
        hyperfine --style none --warmup 1 --runs "${runs:-2}" --output "$scratch/out" --export-csv "$scratch/round$round.csv" "$@" 2>/dev/null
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

(cd small && hotloop sum -- * >../once)
for _ in $(seq 50); do cat once; done >list
for threads in 1 2; do
    (cd small && runs=1 && compare '1,000,000 lines for those' "hotloop-1.0 check -j $threads ../list" \
        "hotloop check -j $threads ../list")
done

printf '\n| File | Peak memory on two threads, KiB |\n|---|--:|\n'
for size in 1 10; do
    truncate -s "${size}G" large
    command time -f "| $size GiB | %M |" -o peak hotloop sum -j 2 large >/dev/null
    cat peak
done
