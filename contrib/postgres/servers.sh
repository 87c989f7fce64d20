# shellcheck shell=sh
# Builds PostgreSQL twice from one copy of its source, for the tests and the benchmark.
# After `build_servers PROJECT SOURCE`, $servers has the installations stock, patched and hotloop,
# and the patched tree. It is a temporary folder, since the server's user must be able to reach it.

quietly() {
    "$@" >"$servers/log" 2>&1 || { tail -n 40 "$servers/log" >&2 && return 1; }
}

# install_server NAME
install_server() {
    echo "building the $1 server" >&2
    quietly make -s -C "$servers/tree" -j "$(nproc)"
    ! grep -A 3 -i 'hotloop.*warning' "$servers/log" >&2 || return
    quietly make -s -C "$servers/tree" install
    mv "$servers/prefix" "$servers/$1"
}

# patch-source rightly refuses a release that has changed since those that it was tried on.
skip_if_refused() {
    version=$(sed -n "s/^PACKAGE_VERSION='\(.*\)'/\1/p" "$servers/tree/configure")
    if [ "$version" != 18.6 ] && ! "$1" "$servers/tree" >"$servers/log" 2>&1; then
        echo "skipped: patch-source refuses PostgreSQL $version: $(sed 's/^patch-source: //; q' "$servers/log")"
        exit 77
    fi
}

# A third argument is a command that runs in the configured tree, before it is built.
build_servers() {
    servers=$(mktemp -d)
    trap 'rm -rf "$servers"' EXIT
    trap 'exit 1' HUP INT PIPE TERM
    chmod 755 "$servers"
    unset MAKEFLAGS MAKELEVEL
    quietly "$1/scripts/build" release
    quietly cmake --install "$1/build/release" --prefix "$servers/hotloop"
    PKG_CONFIG_PATH=$(dirname "$(find "$servers/hotloop" -name hotloop.pc)")
    export PKG_CONFIG_PATH

    cp -RP --preserve=timestamps "$2/." "$servers/tree"
    skip_if_refused "$1/contrib/postgres/patch-source"
    quietly "$1/contrib/postgres/patch-source" --undo "$servers/tree"
    [ ! -f "$servers/tree/GNUmakefile" ] || quietly make -C "$servers/tree" distclean
    (cd "$servers/tree" &&
        quietly ./configure --prefix="$servers/prefix" --without-readline --without-zlib --without-icu)
    [ -z "${3:-}" ] || (cd "$servers/tree" && quietly "$3")
    install_server stock
    quietly "$1/contrib/postgres/patch-source" "$servers/tree"
    install_server patched
}
