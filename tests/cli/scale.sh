#!/bin/sh
# Sizes that take an emulator or a sanitizer too long, and the terminal.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

needs time script cc

# within_memory ARGUMENT...
within_memory() {
    command time -f %M -o peak hotloop "$@" >out 2>err
    [ "$(cat peak)" -lt 16384 ] || fail "hotloop $* took $(cat peak) KiB"
}

# tmpfs makes many files quickly, and doesn't fill the page cache with the zeros of a hole.
[ ! -w /dev/shm ] || enter_folder_under /dev/shm

cp nine huge
truncate -s 4100M huge
cat nine >>huge
within_memory sum -f cksum -j 2 huge
same "$(cksum huge)" "$(cat out)"

yes 'e3069283  nine' | head -n 500000 >list
{ cat list && echo "e3069283  absent"; } | within_memory check --ignore-missing -q
within_memory check -j 2 list
same 'hotloop: 500000 OK, 0 FAILED' "$(cat err)"

same '' "$({ hotloop check list 2>&3 | head -n 1 >/dev/null; } 3>&1)"

# More names than a walk holds at once.
mkdir flat
seq 200000 | (cd flat && xargs touch)
within_memory sum -r flat
same "$(seq 200000 | sort | cksum)" "$(sed 's|.*/||' out | cksum)"
sed '150000q; 1~10s/flat/FLAT/' out >list
timeout 60 hotloop sum -r --update list flat 2>err
same 'hotloop: 50000 added to list' "$(cat err)"
timeout 60 hotloop check -q --unlisted flat list
rm -r flat

# In any order of lines and with any share missing, no folder is listed over and over.
cc -D_GNU_SOURCE -shared -fPIC -o odd.so "$here/odd_system.c"
for folder in $(seq 30); do
    mkdir -p "tree/$folder"
    seq -f File%g 5000 | (cd "tree/$folder" && xargs touch)
done
hotloop sum -r tree >whole
for every in 30 2; do
    sed "1~${every}s/\$/.gone/" whole | shuf --random-source=whole >list
    ODDITY=listings LD_PRELOAD=$PWD/odd.so within_memory check --ignore-missing list
    contains "$((150000 / every)) missing and ignored" "$(cat err)"
done
# More names than have their hashes in memory, with another spelling in each folder.
for copy in a b; do ln -s tree $copy; done
for name in tree/%g/gone a/%g/gone b/%g/gone b/%g/FILE7; do seq -f "00000000  $name" 30; done >list
refuses 0 '30 OK, 0 FAILED, 90 missing' check --ignore-missing list
rm -r tree
cd "$scratch/work"

contains 'Bad file descriptor' "$(hotloop sum - nine 2>&1 <&- || true)"
slow='{ cat nine; sleep 1.5; } | hotloop sum'
contains 'MB/s' "$(script -qec "$slow" /dev/null </dev/null)"
same 'e3069283  -' "$(sh -c "$slow" 2>&1)"
same "$(printf 'e3069283  nine\r')" "$(script -qec 'hotloop sum nine' /dev/null </dev/null)"

# The CRC of a terabyte of zeros is from zlib's crc32_combine.
enter_folder_with_holes
truncate -s 1T holes
same '0d968558  holes' "$(timeout 20 hotloop sum -a crc32 holes)"

# S3's largest part, and what AWS's CRT client picks: ceil(size / 10,000).
cp nine object
truncate -s 85000000001 object
for size in '5120 MiB' '8500001 bytes'; do
    hotloop sum --s3-parts "${size% bytes}" object | refuses 0 "with parts of $size" check
done
