#!/bin/sh
# The stand-in against Google's library, and under programs that were built for that one.
# shellcheck source=compat/tests/common.sh
. "$(dirname "$0")/common.sh"

conda=$project/.deps/conda/google-crc32c
needs "$conda/bin/python"
export GOOGLES="$conda/lib/libcrc32c.so.1"
agree google

c++ -std=c++17 -DGOOGLES_1_1_2 -I"$conda/include" "$here/user/user.cc" -L"$conda/lib" -lcrc32c -o user \
    -Wl,--allow-shlib-undefined
same '6 agree' "$(LD_LIBRARY_PATH=$built ./user)"

cat >client.py <<'END'
import random
import google_crc32c

assert google_crc32c.implementation == "c"
random.seed(1)
running = google_crc32c.Checksum()
for size in [*range(300), 4096, 1 << 20]:
    data = random.randbytes(size)
    running.update(data)
    print(google_crc32c.value(data), google_crc32c.extend(size, data), running.hexdigest())
print(*{line.split()[-1] for line in open("/proc/self/maps") if "libcrc32c" in line})
END
"$conda/bin/python" client.py >real
LD_PRELOAD=$STAND_IN "$conda/bin/python" client.py >ours
same "$(realpath "$GOOGLES") $(realpath "$STAND_IN")" "$(tail -q -n 1 real ours | xargs)"
same "$(sed '$d' real | cksum)" "$(sed '$d' ours | cksum)"
