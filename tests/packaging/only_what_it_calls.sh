#!/bin/sh
# only_what_it_calls.sh BUILD: with --gc-sections, a static program gets only its own kernels and tables.
# Neither pkg-config nor CMake adds that flag, which would drop some of a user's own sections too.
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/common.sh"

cmake --install "$1" --prefix "$PWD/prefix" >/dev/null
flags=$(PKG_CONFIG_PATH=$(dirname "$(find prefix -name hotloop.pc)") pkg-config --static --cflags --libs hotloop)

# links_only CALL PATTERN: no kernel or table whose name doesn't match. It leaves the program as `one`.
links_only() {
    cat >one.c <<END
#include <hotloop/crc.h>
#include <hotloop/scan.h>
__attribute__((used, section("found_at_run_time"))) static const int entry = 1;
int main(void) { return (int)$1; }
END
    # shellcheck disable=SC2086
    cc one.c $flags -Wl,--gc-sections -o one
    linked=$(nm one | grep -oE 'hotloop_.*(crc32|crc64|legacy|update|blocks|shift|shorten|trimmed|catalogue).*')
    same '' "$(echo "$linked" | grep -vE "$2" || true)"
}
links_only 'hotloop_crc32(0, "", 0)' '(crc32|CRC32)$'
links_only 'hotloop_crc32c_raw(0, "", 0)' '(crc32c_raw|(tables|constants|merge)_crc32c|CRC32C)$'
links_only 'hotloop_crc32c_combine(0, 0, 1)' '(crc32c_combine|shift|constants_crc32c)$'
links_only 'hotloop_crc32_pg_legacy(0, "", 0)' 'pg_legacy$'
links_only 'hotloop_crc64_xz(0, "", 0)' '(crc64|crc64_xz|update_(un)?reflected|shorten_[A-Z0-9]*)$'
links_only 'hotloop_trimmed_size_bulk("", 0, 0)' trimmed
links_only 'hotloop_crc32c(0, "", 0)' '(crc32c|slice4_crc32c_raw|CRC32C)$' # some tunings call that one

printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(one C)' 'find_package(hotloop REQUIRED)' \
    'add_executable(one one.c)' 'target_link_libraries(one hotloop::hotloop)' >CMakeLists.txt
build . built -DCMAKE_PREFIX_PATH="$PWD/prefix"
# shellcheck disable=SC2086
cc one.c $flags -o whole
for program in whole built/one; do
    contains found_at_run_time "$(readelf -SW $program)"
done
