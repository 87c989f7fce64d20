#!/bin/sh
# against.sh RACE OLD-FOLDER NEW-FOLDER [RACE-ARGUMENT...]: races the libhotloop.so in two folders,
# and prints a TSV of each cell's best time in both. Two copies of one program take turns on one
# core, a round at a time, so a busy neighbour slows both alike. Each pass starts them anew, so no
# result rests on one lucky address.
set -eu
# shellcheck source=tests/support/assert.sh
. "$(dirname "$0")/../tests/support/assert.sh"
race=$(realpath "$1") old=$(realpath "$2") new=$(realpath "$3")
shift 3
core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
enter_scratch
mkfifo to_old to_new

# run FOLDER RACE-ARGUMENT...: its end gives the other the turn for good.
run() {
    library=$1/libhotloop.so
    shift
    LD_PRELOAD=$library taskset -c "$core" "$race" -t -p 1 "$@" | sed 1d
    exec 4>&-
    cat <&3 >/dev/null
}

for _ in $(seq "${PASSES:-9}"); do
    (run "$old" "$@" >>old.tsv) 3<to_old 4>to_new &
    (printf . >&4 && run "$new" "$@" >>new.tsv) 4>to_old 3<to_new
    wait
done
awk -F '\t' '
    { cell = $1 FS $2 FS $3 FS $4 }
    FILENAME == "old.tsv" && !(("old.tsv", cell) in best) { cells[++count] = cell }
    !((FILENAME, cell) in best) || $5 < best[FILENAME, cell] { best[FILENAME, cell] = $5 }
    END {
        print "group\tpattern\tbytes\tcontender\told_ns\tnew_ns\tnew_over_old"
        for (at = 1; at <= count; at++) {
            old = best["old.tsv", cells[at]]; new = best["new.tsv", cells[at]]
            if (!new) exit 1
            printf "%s\t%.2f\t%.2f\t%.3f\n", cells[at], old, new, new / old
        }
        exit count == 0
    }' old.tsv new.tsv
