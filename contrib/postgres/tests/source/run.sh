#!/bin/sh
# run.sh [TEST...]: builds a stock and a patched server, and runs the tests beside this. Of PostgreSQL's
# own suite it runs those named, or all.
set -eu
tests=$(cd "$(dirname "$0")" && pwd)
cd "$tests/../../../.."
. scripts/targets.sh
has_postgres_source || { echo "skipped: $no_postgres_source" && exit 77; }
. contrib/postgres/servers.sh
export SOME_TESTS="$*"
build_servers "$PWD" "$postgres_source" "$tests/quick_build.sh"
for test in patching regression wal big_endian; do
    status=0
    sh "$tests/$test.sh" "$servers" || status=$?
    case $status in
    0) echo "postgres-source/$test: passed" ;;
    77) echo "postgres-source/$test: skipped" ;;
    *) echo "postgres-source/$test: FAILED" && exit 1 ;;
    esac
done
