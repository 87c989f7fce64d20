# shellcheck shell=sh
# For the tests that load and export the same thousand rows under several setups. The rows are always right,
# and the status says what happened.
# shellcheck source=contrib/postgres/tests/common.sh
. "$(dirname "$0")/../common.sh"

cluster_start ''
sql -c 'CREATE TABLE original AS SELECT n, n / 7.0 seventh FROM generate_series(1, 1000) n' \
    -c 'CREATE TABLE copied (LIKE original)' -c "COPY original TO '$cluster/rows'"
cluster_stop fast
fast='fast rows: 999,'
# shellcheck disable=SC2034
[ "$major" -ge 18 ] || fast="other rows: 1000; PostgreSQL $major splits its own rows"

written='fast rows: 8'
# shellcheck disable=SC2034
[ "$major" -ge 18 ] || written="other rows: 0; PostgreSQL $major writes its own rows"

# exports STATUS FORMAT [PSQL-ARGUMENT...]
exports() {
    wanted=$1 copy="\\copy original TO exported (FORMAT $2)"
    shift 2
    sql -c 'SET hotloop_copy.enabled = off' -c "$copy"
    mv exported expected
    sql "$@" -c "$copy" -c 'SHOW hotloop_copy.status' >status 2>warnings || fail "$(cat warnings)"
    contains "$wanted" "$(cat status)"
    cmp expected exported
}

# loads STATUS [PSQL-ARGUMENT...]
loads() {
    wanted=$1
    shift
    sql "$@" -c 'TRUNCATE copied' -c "COPY copied FROM '$cluster/rows'" -c 'SHOW hotloop_copy.status' \
        >status 2>warnings || fail "$(cat warnings)"
    contains "$wanted" "$(cat status)"
    same "$(sql -c 'TABLE original')" "$(sql -c 'TABLE copied')"
}

# preloaded LIBRARIES STATUS [PSQL-ARGUMENT...]
preloaded() {
    cluster_start "$1"
    shift
    loads "$@"
    cluster_stop fast
}
