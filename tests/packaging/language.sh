#!/bin/sh
# language.sh go|rust BUILD: that recipe of docs/bindings.md passes its language's checks, and works
# on an installation.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

cmake --install "$2" --prefix "$PWD/prefix" >/dev/null
PKG_CONFIG_PATH=$(dirname "$(find "$PWD/prefix" -name hotloop.pc)")
export PKG_CONFIG_PATH LD_LIBRARY_PATH="${PKG_CONFIG_PATH%/*}"

if [ "$1" = go ]; then
    needs go gofmt
    code_block "$source/docs/bindings.md" go 1 >main.go
    export GOCACHE="$PWD/cache" GOPATH="$PWD/go"
    same '' "$(gofmt -d main.go)"
    go vet main.go
    same ae8b14860a799888 "$(go run main.go)"
    exit
fi

needs rustc
code_block "$source/docs/bindings.md" rust 1 >2021.rs
sed 's/^extern/unsafe &/' 2021.rs >2024.rs
editions=2021
! rustc --edition 2024 --print sysroot >/dev/null 2>&1 || editions='2021 2024'
for edition in $editions; do
    rustc --edition "$edition" --crate-name app -D warnings -L "$LD_LIBRARY_PATH" "$edition.rs"
    same e3069283 "$(./app)"
done
