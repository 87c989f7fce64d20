# shellcheck shell=sh
# A private PostgreSQL cluster on a Unix socket, for the tests and the benchmark.
# cluster_create BIN [MODULES] makes it; it is stopped and removed however the script ends.

# The server won't run as root.
as_owner() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "$@"
    else
        "$@"
    fi
}

cluster_remove() {
    for running in "$cluster"/*/postmaster.pid; do
        [ ! -f "$running" ] || as_owner "$bin/pg_ctl" -D "${running%/*}" -s -w -m immediate stop
    done
    rm -rf "$cluster"
}

cluster_create() {
    bin=$1
    cluster=$(mktemp -d)
    trap cluster_remove EXIT
    trap 'exit 1' HUP INT PIPE TERM
    [ -z "${2:-}" ] || cp "$2"/*.so "$cluster"
    cd "$cluster" || exit
    [ "$(id -u)" != 0 ] || chown -R nobody "$cluster"
    unset PGPORT PGSERVICE PGOPTIONS PGHOSTADDR
    export PGHOST="$cluster" PGUSER=postgres PGDATABASE=postgres
    as_owner "$bin/initdb" -D data -U postgres -A trust -E UTF8 --no-locale --no-sync >initdb.log
    cat >>data/postgresql.conf <<END
listen_addresses = ''
unix_socket_directories = '$cluster'
dynamic_library_path = '$cluster:\$libdir'
client_min_messages = warning
autovacuum = off
fsync = off
max_wal_size = 4GB
END
}

# cluster_start MODULE [BACKEND]: '' starts the stock server. Its log is server.log.
cluster_start() {
    rm -f server.log
    as_owner "$bin/pg_ctl" -D data -l server.log -s -w start \
        -o "-c shared_preload_libraries='$1' ${2:+-c hotloop.backend=$2}" ||
        { cat server.log >&2 && return 1; }
}

cluster_stop() {
    as_owner "$bin/pg_ctl" -D "$cluster/data" -s -w -m "$1" stop
}

sql() {
    "$bin/psql" -X -q -A -t -v ON_ERROR_STOP=1 "$@"
}
