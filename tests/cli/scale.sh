#!/bin/sh
# Sizes that take an emulator or a sanitizer too long, and the terminal.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

needs time script groff bash

# within_memory ARGUMENT...
within_memory() {
    command time -f %M -o peak hotloop "$@" >out 2>err
    [ "$(cat peak)" -lt 16384 ] || fail "hotloop $* took $(cat peak) KiB"
}

cp nine huge
truncate -s 4100M huge
cat nine >>huge
within_memory sum -f cksum -j 2 huge
same "$(cksum huge)" "$(cat out)"

yes 'e3069283  nine' | head -n 1000000 >list
within_memory check -j 2 list
same 'hotloop: 1000000 OK, 0 FAILED' "$(cat err)"

err=$({ hotloop check list 2>&3 | head -n 1 >/dev/null; } 3>&1)
contains 'cannot write the output: Broken pipe' "$err"
contains 'Bad file descriptor' "$(hotloop sum - nine 2>&1 <&- || true)"

slow='{ cat nine; sleep 1.5; } | hotloop sum'
contains 'MB/s' "$(script -qec "$slow" /dev/null </dev/null)"
same 'e3069283  -' "$(sh -c "$slow" 2>&1)"
same "$(printf 'e3069283  nine\r')" "$(script -qec 'hotloop sum nine' /dev/null </dev/null)"

same '' "$(groff -man -ww -z "$here/../../cli/hotloop.1" 2>&1)"
# shellcheck disable=SC2016
same crc64-nvme "$(bash -c '. "$0"; COMP_WORDS=(hotloop sum -a crc64-n) COMP_CWORD=3
    _hotloop hotloop; echo "${COMPREPLY[@]}"' "$here/../../cli/completion.bash")"
