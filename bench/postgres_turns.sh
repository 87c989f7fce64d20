# shellcheck shell=sh
# For the scripts that time one server from sessions with and without hotloop_copy. Those take turns,
# on one core with the server. Each pair of turns gives a ratio, and the median is kept.
# They take BIN and MODULES. ONLY is a pattern for the rows to run, and ROUNDS their number.
set -eu
export LC_ALL=C
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=contrib/postgres/cluster.sh
. "$here/../contrib/postgres/cluster.sh"
# shellcheck disable=SC2034
main_tables='wide mid narrow lineitem events' other_tables='readings docs quotes escapes'
taskset -cp "$(taskset -cp $$ | sed 's/.*[ ,-]//')" $$ >/dev/null
cluster_create "$1" "$2"
echo 'shared_buffers = 1GB' >>data/postgresql.conf
cluster_start ''

libdir=$("$bin/pg_config" --libdir)
cc -O2 -I "$("$bin/pg_config" --includedir)" "$here/postgres_client.c" -o client -L "$libdir" -Wl,-rpath,"$libdir" -lpq
sql -f "$here/pg_tables.sql" -f "$here/pg_typed_tables.sql" >/dev/null

with_module() (
    export PGOPTIONS='-c session_preload_libraries=hotloop_copy'
    "$@"
)

is_wanted() {
    echo "$1" | grep -Eq -- "${ONLY:-}"
}

# time_command COMMAND...: in ms, as every timer prints it.
time_command() {
    start=$(date +%s%N)
    "$@"
    echo $((($(date +%s%N) - start) / 1000000))
}

# take_turns WORK TIMER ARGUMENT...: work whose name starts with a number is short, and gets more turns.
take_turns() {
    work=$1 turns=1
    shift
    is_wanted "$work" || return 0
    case $work in [0-9]*) turns=3 ;; esac
    for _ in $(seq $turns); do
        stock=$("$@")
        ours=$(with_module "$@")
        echo "$work|$stock|$ours"
    done
}

# in_rounds FUNCTION
in_rounds() {
    for round in $(seq "${ROUNDS:-7}"); do
        echo "round $round" >&2
        "$1"
    done >>results
}

print_ratios() {
    printf '| %s | Stock, ms | hotloop_copy, ms | Ratio |\n|---|--:|--:|--:|\n' "$("$bin/pg_config" --version)"
    awk -F '|' '{ print $1 FS $2 / $3 FS $2 FS $3 }' results | sort -t '|' -k 1,1 -k 2,2g | awk -F '|' '
        { pairs[$1, ++count[$1]] = sprintf("%.4g | %.4g | %.2f", $3, $4, $2) }
        END { for (work in count) print "| " work " | " pairs[work, int((count[work] + 1) / 2)] " |" }' | sort
}
