# shellcheck shell=sh
# Reads tests/targets.txt for the scripts, and sets up the builds that they start.

# column NAME [TARGET]: the words in that column of the target's lines, or of every line.
column() {
    awk -F ' *[|] *' -v name="$1" -v target="${2:-}" '
        /^# target/ { sub(/^# /, ""); for (at = 1; at <= NF; at++) if ($at == name) wanted = at; next }
        !/^#/ && (target == "" || $1 == target) && $wanted != "" { print $wanted }' tests/targets.txt
}

every_target() {
    column target | uniq
}

# What `all` stands for.
usual_targets() {
    sed '/^# Only on request/,$d; /^#/d; s/ .*//' tests/targets.txt | uniq
}

# conda_folder PACKAGE[=VERSION]
conda_folder() {
    echo ".deps/conda/$(echo "$1" | tr '=' -)"
}

# shellcheck disable=SC2034
node_bin=$PWD/$(conda_folder nodejs=24)/bin

# Prints what a target's build needs and this host hasn't got, if anything.
missing_tool() {
    has_compiler "$1" || { column compiler "$1" && return; }
    for need in $(column install "$1"); do
        case $(column compiler "$1"):$need in
        :conda:*) [ -f "$(conda_folder "${need#*:}")/complete" ] || echo "conda-forge's ${need#*:}" ;;
        esac
    done
}

# A target that names no compiler has the host's.
has_compiler() {
    compiler=$(column compiler "$1")
    command -v "${compiler:-cc}" >/dev/null || [ -x ".deps/conda/$compiler/bin/$compiler" ]
}

show_if_failing() {
    output=$("$@" 2>&1 </dev/null) || { printf '%s\n' "$output" >&2 && return 1; }
}

# The tests build the same files again and again, in folders of their own, which inherit these.
use_ccache_and_ninja() {
    ! command -v ninja >/dev/null || export CMAKE_GENERATOR="${CMAKE_GENERATOR:-Ninja}"
    command -v ccache >/dev/null || return 0
    export CMAKE_C_COMPILER_LAUNCHER=ccache CCACHE_DIR="${CCACHE_DIR:-$PWD/build/ccache}"
    export CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 # most calls miss, and this spares those a run of the preprocessor
    export CCACHE_BASEDIR="$PWD/build"        # so that builds share the objects of generated sources
}

postgres_source=${PG_SOURCE:-$PWD/.deps/postgres-18-source}
# shellcheck disable=SC2034
no_postgres_source="PG_SOURCE isn't set, and Debian's source of PostgreSQL 18 is not to be had"

has_postgres_source() {
    [ -n "${PG_SOURCE:-}" ] || [ -d "$postgres_source" ]
}
