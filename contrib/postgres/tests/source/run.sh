#!/bin/sh
# run.sh SOURCE: builds a stock and a patched server from that tree, and runs the tests beside this.
set -eu
tests=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=contrib/postgres/servers.sh
. "$tests/../../servers.sh"
build_servers "$tests/../../../.." "$1" -O0
for test in patching regression copy wal big_endian; do
    status=0
    sh "$tests/$test.sh" "$servers" || status=$?
    case $status in
    0) echo "postgres-source/$test: passed" ;;
    77) echo "postgres-source/$test: skipped" ;;
    *) echo "postgres-source/$test: FAILED" && exit 1 ;;
    esac
done
