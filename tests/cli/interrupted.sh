#!/bin/sh
# Output survives kills, other writers and full disks, and a file that changes gets no sum.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"
needs cc script

mkdir many
seq 20000 | (cd many && xargs touch)
find many -type f >names
xargs -P 4 -n 2000 hotloop sum <names >list
same '20000 20000' "$(wc -l <list) $(grep -c '^00000000  many/[0-9]*$' list)"

# shellcheck disable=SC3045
(ulimit -n 8 && exec "$1" sum -j 64 -r many) >limited 2>&1
sort list | cmp - limited

# killed LINES ARGUMENT...: that many lines must come out while hotloop waits for the pipe.
mkfifo pipe
killed() {
    count=$1
    shift
    : >log
    hotloop "$@" >log &
    for _ in $(seq 200); do
        [ "$(wc -l <log)" -lt "$count" ] || break
        sleep 0.05
    done
    kill -9 $!
    wait $! 2>/dev/null || true
    same "$count" "$(wc -l <log)"
}
lines 'e3069283  nine' '00000001  empty' '00000000  pipe' >waits
for threads in 1 4; do
    killed 2 sum -j $threads nine empty pipe
    killed 2 check -j $threads waits
done
{ yes 'e3069283  nine' | head -n 1000 && echo '00000000  pipe'; } >waits
killed 1000 check -j 2 waits
exec 3<>pipe
echo 'e3069283  nine' >&3
killed 1 check -j 4 pipe
exec 3>&-

hotloop sum nine >list
cp list before
hotloop sum --update list empty pipe &
exec 3>pipe
kill -9 $!
exec 3>&-
cmp list before
lines '00000001  empty' '00000000  pipe' >stale
hotloop sum --update stale --refresh empty pipe &
exec 3>pipe
kill -9 $!
exec 3>&-
same "$(lines '00000001  empty' '00000000  pipe')" "$(cat stale)"
(ulimit -f 20 && refuses 1 'File too large' sum --update list -r many)
cmp list before
same list "$(echo list*)"

# Another writer gets in while the update reads.
hotloop sum --update list pipe 2>err &
{ echo '00000000  empty' >>list; } 3>pipe
wait $! && fail 'it overwrote a change'
contains 'something else has changed it' "$(cat err)"
same 2 "$(wc -l <list)"

# So does an edit that keeps the size.
hotloop sum nine >list
sleep 0.05 # past the clock's tick
hotloop sum --update list pipe 2>err &
{ printf 1234abcd 1<>list; } 3>pipe
wait $! && fail 'it overwrote an edit'
same '1234abcd  nine' "$(cat list)"

# A process that has the list open would go on writing to the old file.
hotloop sum nine >list
exec 3>>list
refuses 1 'something else is writing to it' sum --update list empty 3>&-
hotloop sum empty >&3
exec 3>&-
refuses 0 '2 OK' check list
exec 3<list
refuses 0 '1 added' sum --update list before 3<&-
exec 3<&-

# `sum` says so with a lock too, for where the system can't tell.
cc -D_GNU_SOURCE -shared -fPIC -o odd.so "$here/odd_system.c"
hotloop sum nine >list
hotloop sum pipe >>list &
exec 3>pipe
ODDITY=network LD_PRELOAD=$PWD/odd.so "$1" sum --update list empty 2>err 3>&- && fail 'it replaced the list'
contains 'something else is writing to it' "$(cat err)"
exec 3>&-
wait $!
ODDITY=network LD_PRELOAD=$PWD/odd.so "$1" sum --update list empty 2>err
same 3 "$(wc -l <list)"

# A writer comes in the last moment.
hotloop sum nine >list
ODDITY=late_writer LD_PRELOAD=$PWD/odd.so "$1" sum --update list empty 2>err && fail 'it lost a line'
same "$(lines 'e3069283  nine' '; late')" "$(cat list)"
same list "$(echo list*)"

cc -shared -fPIC -o rewrite.so "$here/rewrite_on_read.c"
truncate -s 9M large
echo data >>large
for file in nine large; do
    cp $file victim
    sleep 0.05 # past the clock's tick
    err=$(LD_PRELOAD=$PWD/rewrite.so "$1" sum victim 2>&1) && fail "$file changed, and has a sum"
    contains 'changed while it was read' "$err"
done

name=$(printf 'a\033[2J\nb')
refuses 1 'a\x1b[2J\nb: No such' sum "$name"
refuses 1 'a\x9b: No such' sum "$(printf 'a\233')"
refuses 1 'ś\xe2\x80\xae\xe2\x81\xa6\xc2\x9b: No such' sum "$(printf 'ś\342\200\256\342\201\246\302\233')"
cp nine "$name"
hotloop sum a*b >list
contains 'a\x1b[2J\nb: OK' "$(script -qec 'hotloop check list' /dev/null </dev/null)"
contains 'a\x1b[2J\nb' "$(script -qec 'hotloop sum -f cksum a*b' /dev/null </dev/null)"
