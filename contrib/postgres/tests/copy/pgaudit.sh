#!/bin/sh
# Beside pgaudit, in either order, COPY is fast, and its log is what it is without the module.
# shellcheck source=contrib/postgres/tests/copy/common.sh
. "$(dirname "$0")/common.sh"
source=$here/../../../.deps/pgaudit-$major-source
if [ -d "$source" ]; then
    build_extension "$2" "$4" "$source/pgaudit.c" pgaudit.so
elif [ ! -f "$("$bin/pg_config" --pkglibdir)/pgaudit.so" ]; then
    echo "skipped: pgaudit for this server is not to be had" && exit 77
fi
echo "pgaudit.log = 'read, write, function'" >>data/postgresql.conf

# audited LIBRARIES: prints the log of an export, and of a load with a WHERE clause.
audited() {
    cluster_start "$1"
    sql -o exported -c 'COPY original TO STDOUT' -c "SELECT current_setting('hotloop_copy.status', true)"
    sql -c 'TRUNCATE copied' -c "COPY copied FROM '$cluster/rows' WHERE abs(n) > 1" \
        -c "SELECT current_setting('hotloop_copy.status', true), count(*) FROM copied" >status
    cluster_stop fast
    sed -n 's/.*AUDIT: //p' server.log
}

alone=$(audited pgaudit)
contains READ,COPY "$alone"
contains WRITE,COPY "$alone"
for libraries in hotloop_copy,pgaudit pgaudit,hotloop_copy pg_stat_statements,hotloop_copy,pgaudit; do
    same "$alone" "$(audited "$libraries")"
    contains "$written" "$(tail -n 1 exported)"
    contains "$fast" "$(cat status)"
    contains '|999' "$(cat status)"
done
