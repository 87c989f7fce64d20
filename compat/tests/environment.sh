#!/bin/sh
# HOTLOOP_BACKEND chooses the stand-ins' backend, except in a set-uid program.
# shellcheck source=compat/tests/common.sh
. "$(dirname "$0")/common.sh"

for library in "$PRELOAD" "$STAND_IN"; do
    same '' "$(HOTLOOP_BACKEND=slice4 LD_PRELOAD=$library sleep 0 2>&1)"
    contains 'HOTLOOP_BACKEND=fast: ' "$(HOTLOOP_BACKEND=fast LD_PRELOAD=$library sleep 0 2>&1)"
done
c++ -I"$here/../include" "$here/user/user.cc" "$built/libcrc32c.a" -o static
contains 'HOTLOOP_BACKEND=fast: ' "$(HOTLOOP_BACKEND=fast ./static 2>&1)"

# Their copies of hotloop are hidden, so the choice is seen in a program that has the same source.
cat >show.c <<'END'
#include <hotloop/backend.h>
#include <stdio.h>
#include <unistd.h>
int main(void) { return printf("%s %d\n", hotloop_backend(), getuid() != geteuid()) < 0; }
END
cc -D_GNU_SOURCE -I"$project/include" show.c "$here/../environment.c" "$2" -o show
best=$(./show)
same 'slice4 0' "$(HOTLOOP_BACKEND=slice4 ./show)"
same "$best" "$(HOTLOOP_BACKEND='' ./show)"

if ! { chown nobody show && chmod u+s show; } 2>/dev/null || [ "$(./show)" = "$best" ]; then
    echo "skipped: a set-uid program can't be made here" && exit 77
fi
same "${best% *} 1" "$(HOTLOOP_BACKEND=slice4 ./show)"
