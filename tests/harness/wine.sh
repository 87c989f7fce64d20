#!/bin/sh
# wine.sh start|stop: the server for the tests' own WINEPREFIX. Started by a test, it would keep that
# test's output open.
set -eu
case $1 in
start)
    mkdir -p "$WINEPREFIX"
    { wineserver -p900 || true; wineboot -i; } >"$WINEPREFIX.log" 2>&1 </dev/null ;;
stop) wineserver -k ;;
esac
