# shellcheck shell=sh
# Each test takes the command that runs hotloop, emulator and all, and finds it on PATH after this.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/assert.sh
. "$here/../support/assert.sh"
enter_scratch
mkdir bin work
# shellcheck disable=SC2034
case $* in *.exe) on_windows=true ;; *) on_windows=false ;; esac
# Wine takes the encoding of names from the locale.
{ printf '#!/bin/sh\nLC_ALL=C.UTF-8 exec' && printf " '%s'" "$@" && printf ' "$@"\n'; } >bin/hotloop
chmod +x bin/hotloop
PATH=$scratch/bin:$PATH
export LC_ALL=C
cd work
printf 123456789 >nine
: >empty

# run STATUS ARGUMENT...: hotloop must exit with STATUS. It sets $out and $err.
run() {
    wanted=$1 status=0
    shift
    hotloop "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
    out=$(cat "$scratch/out") err=$(cat "$scratch/err")
    [ "$status" = "$wanted" ] || fail "hotloop $* exited with $status, not $wanted: $out $err"
}

# prints TEXT ARGUMENT...
prints() {
    text=$1
    shift
    run 0 "$@"
    same "$text" "$out"
}

# refuses STATUS CAUSE ARGUMENT...
refuses() {
    code=$1 cause=$2
    shift 2
    run "$code" "$@"
    contains "$cause" "$err"
}

lines() {
    printf '%s\n' "$@"
}

# repeated LETTER COUNT
repeated() {
    head -c "$2" /dev/zero | tr '\0' "$1"
}

# Cross sysroots lack glibc's converters.
has_converters() {
    [ "${CONVERTERS:-1}" = 1 ] || ! echo "skipped: UTF-16 and Windows-1252, as iconv lacks them here"
}

second_scratch=

# enter_folder_under PARENT: the test goes on in a second temporary folder, which has `nine` too.
# It replaces any earlier one.
enter_folder_under() {
    [ -z "$second_scratch" ] || rm -r "$second_scratch"
    second_scratch=$(mktemp -d -p "$1")
    trap 'rm -rf "$scratch" "$second_scratch"' EXIT
    cp nine "$second_scratch"
    cd "$second_scratch"
}

# Holes are skipped only on some file systems, and reading terabytes of them would never end.
enter_folder_with_holes() {
    for folder in "$scratch" /dev/shm; do
        case $(stat -f -c %t "$folder" 2>/dev/null) in
        ef53 | 58465342 | 9123683e | 1021994)
            enter_folder_under "$folder"
            return ;;
        esac
    done
    echo 'skipped: no folder here is on ext4, XFS, Btrfs or tmpfs'
    exit 77
}
