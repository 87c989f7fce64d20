# shellcheck shell=sh
# Each test takes: PostgreSQL's programs, the modules, the hotloop command, the C compiler.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
here=${here%/copy}
# shellcheck source=tests/support/assert.sh
. "$here/../../../tests/support/assert.sh"
# shellcheck source=contrib/postgres/cluster.sh
. "$here/../cluster.sh"
cluster_create "$1" "$2"
# shellcheck disable=SC2034
major=$(cat data/PG_VERSION)

# define NAME ARGUMENTS RESULT: a function of oracles.c.
define() {
    sql -c "CREATE OR REPLACE FUNCTION $1($2) RETURNS $3 AS 'oracles' LANGUAGE c STRICT"
}

# Whose code the server really calls.
crc_owner() {
    define crc_home '' text
    sql -c "SELECT CASE WHEN crc_home() LIKE '%.so' THEN 'module' ELSE 'server' END"
}
