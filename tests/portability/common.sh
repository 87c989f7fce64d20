# shellcheck shell=sh
# shellcheck source=tests/packaging/common.sh
. "$(dirname "$0")/../packaging/common.sh"

# shellcheck disable=SC2034
user=$source/tests/packaging/user/user.c
# shellcheck disable=SC2034
strict='-Wall -Wextra -Wconversion -Werror'

# The backends that the user's program lists, on one line.
backends_of() {
    "$@" backends | paste -s -d ' ' -
}

# passes_tests FOLDER FILTER...: builds the suites in a configured folder, and runs those.
passes_tests() {
    folder=$1
    shift
    cmake --build "$folder" -j 2 --target test_suites >&2
    for filter; do
        HOTLOOP_TEST_FEWER=1 "$folder/tests/test_suites" --filter "$filter"
    done
}
