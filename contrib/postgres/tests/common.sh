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

# build_extension MODULES COMPILER SOURCE OUTPUT: one that isn't ours.
build_extension() {
    "$2" -shared -fPIC -w -D_GNU_SOURCE -I "$("$bin/pg_config" --includedir-server)" \
        -I "$("$bin/pg_config" --includedir)" -idirafter "$1/../contrib/postgres/old_glibc" "$3" -o "$4"
}

# use_sanitizers COMPILER: the module becomes the one that is built with ASan and UBSan. The server
# isn't, so it has to preload their runtime.
# shellcheck disable=SC2034
use_sanitizers() {
    module=sanitized_copy
    server_preload="$("$1" -print-file-name=libasan.so) ${server_preload:-}"
    export ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=0
    # Debian's server hangs before main.
    timeout 10 env LD_PRELOAD="$server_preload" "$bin/postgres" -V ||
        { echo "skipped: this server doesn't start with ASan preloaded" && exit 77; }
}

# start_with_preload LIBRARIES: the server also has $server_preload in its LD_PRELOAD.
start_with_preload() (
    export LD_PRELOAD="$server_preload"
    cluster_start "$1"
)

show_crash() {
    grep -A 30 -m 1 'Sanitizer\|runtime error\|terminated by signal' server.log
}
