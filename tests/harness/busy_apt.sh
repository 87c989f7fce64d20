#!/bin/sh
# scripts/setup waits while apt is busy, and stops at any other error. Here apt is a stand-in.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/assert.sh
. "$source/tests/support/assert.sh"
enter_scratch
mkdir bin
printf '#!/bin/sh\n' | tee bin/sleep >bin/dpkg-query
printf '#!/bin/sh\nexec "$@"\n' >bin/sudo
# Each of its commands fails the first time.
cat >bin/apt-get <<'END'
#!/bin/sh
grep -qx "$2" "$CALLS" && status=0 || status=100
echo "$2" >>"$CALLS"
[ $status = 0 ] || echo "E: $ERROR" >&2
exit $status
END
chmod +x bin/*
export PATH="$PWD/bin:$PATH" CALLS="$PWD/calls"

: >calls
contains waiting "$(ERROR='Could not get lock /var/lib/dpkg/lock-frontend' "$source/scripts/setup" run 2>&1)"
same 'update update install install' "$(xargs <calls)"

: >calls
message=$(ERROR='Failed to fetch' "$source/scripts/setup" run 2>&1) && fail 'it went on'
contains 'Failed to fetch' "$message"
same update "$(cat calls)"
