#!/bin/sh
# After a crash, each server recovers the WAL that the other wrote, and its prepared transactions.
# shellcheck source=contrib/postgres/tests/source/common.sh
. "$(dirname "$0")/common.sh"
# shellcheck source=contrib/postgres/tests/crash.sh
. "$here/../crash.sh"

cluster_create "$servers/stock/bin"
echo 'max_prepared_transactions = 1' >>data/postgresql.conf
for pair in stock:patched patched:stock; do
    start "${pair%:*}"
    sql -c BEGIN -c "CREATE TABLE by_${pair%:*} AS SELECT 7" -c "PREPARE TRANSACTION 'held'"
    write_and_crash
    start "${pair#*:}"
    check_recovery
    same 7 "$(sql -c "COMMIT PREPARED 'held'" -c "TABLE by_${pair%:*}")"
    cluster_stop fast
done
