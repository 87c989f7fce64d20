#!/bin/sh
# compat.sh PRELOAD: what Debian's programs gain from the preload, on 64 MiB of log-like text.
set -eu
# shellcheck source=tests/support/assert.sh
. "$(dirname "$0")/../tests/support/assert.sh"
preload=$(realpath "$1") python=/usr/bin/python3
enter_scratch

awk 'BEGIN { srand(1); for (;;) printf "%d user%d GET /item/%d 200 %d\n", n++, rand() * 999,
    rand() * 99999, rand() * 9999 }' | head -c 64M >text
head -c 64M /dev/urandom >noise
pigz -k text noise
xz -0 -k -T 2 text
head -c 16M noise | xz -0 >noise.xz
head -c 8M text >short
$python -c 'import zipfile; zipfile.ZipFile("stored.zip", "w").write("noise")'

printf '| Work | Stock, ms | Preloaded, ms | Ratio |\n|---|--:|--:|--:|\n'
row() {
    LC_ALL=C awk -v work="$1" '{ stock = NR == 1 || $1 < stock ? $1 : stock; ours = NR == 1 || $2 < ours ? $2 : ours }
        END { printf "| %s | %.4g | %.4g | %.2f |\n", work, 1000 * stock, 1000 * ours, stock / ours }'
}

calls='import timeit, zlib; d = open("noise", "rb").read(1 << 20)
print(min(timeit.repeat(lambda: zlib.crc32(d), number=10, repeat=30)) / 10)'
for _ in 1 2 3; do
    echo "$($python -c "$calls") $(LD_PRELOAD=$preload $python -c "$calls")"
done | row "Python's zlib.crc32 on 1 MiB"

# whole WORK COMMAND: the best of five turns each.
whole() {
    for _ in 1 2 3 4 5; do
        hyperfine -N --style none --runs 1 --export-csv times.csv "env $2" "env LD_PRELOAD=$preload $2"
        awk -F , 'NR > 1 { printf "%s ", $7 } END { print "" }' times.csv
    done | row "$1"
}
whole 'python3 -m zipfile -t, a stored file' "$python -m zipfile -t stored.zip"
whole 'pigz -0 -p 1' 'pigz -0 -p 1 -c text'
whole 'pigz -p 1, 8 MiB of text' 'pigz -p 1 -c short'
whole 'pigz -t -p 1, text' 'pigz -t -p 1 text.gz'
whole 'pigz -t -p 1, incompressible' 'pigz -t -p 1 noise.gz'
whole 'xz -1, 8 MiB of text' 'xz -1 -c short'
whole 'xz -t, text' 'xz -t text.xz'
whole 'xz -t, 16 MiB, incompressible' 'xz -t noise.xz'
whole 'gzip -t, which has its own CRC' 'gzip -t noise.gz'
