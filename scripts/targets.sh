# shellcheck shell=sh
# What the scripts know of their targets. For cross targets, all of it comes from toolchains.

# A target has its file's name, except that aarch64 goes by its folder's: arm64.
cross_targets() {
    grep -l '^set(triplet ' toolchains/*.cmake | sed 's|.*/||; s|\.cmake$||; s|^aarch64$|arm64|'
}

is_cross_target() {
    cross_targets | grep -qxF -- "$1"
}

toolchain_of() {
    echo "$PWD/toolchains/$(echo "$1" | sed 's|^arm64$|aarch64|').cmake"
}

# toolchain_setting TARGET VARIABLE
toolchain_setting() {
    tr '\n' ' ' <"$(toolchain_of "$1")" | sed -n "s/.*set($2 \([^)]*\)).*/\1/p"
}

has_compiler() {
    command -v "$(toolchain_setting "$1" triplet)-gcc" >/dev/null
}

postgres_source=${PG_SOURCE:-$PWD/.deps/postgres-source}
# shellcheck disable=SC2034
no_postgres_source="PG_SOURCE isn't set, and Debian's source of PostgreSQL 15 is not to be had"

has_postgres_source() {
    [ -n "${PG_SOURCE:-}" ] || [ -d "$postgres_source" ]
}
